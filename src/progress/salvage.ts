import * as v from 'valibot';

export interface Salvaged<T> {
  /** Null if nothing could be kept. */
  readonly value: T | null;
  readonly damaged: boolean;
}

const MOST_ROUNDS = 10;

/** Cuts out the innermost part that holds the fault. False if that would be the whole. */
function cutOut(path: readonly v.IssuePathItem[]): boolean {
  const part = path.filter(({ value }) => value !== undefined).pop();
  if (!part) return false;
  const index = Array.isArray(part.input) ? part.input.indexOf(part.value) : -1;
  if (index >= 0) (part.input as unknown[]).splice(index, 1);
  else if (!Array.isArray(part.input)) delete (part.input as Record<string, unknown>)[part.key as string];
  return true;
}

/**
 * Keeps all of `data` that is sound, and changes `data` in doing so. A bad field is cut out. If the schema
 * gives it no default, the next round cuts out what held it, such as one entry of a list.
 */
export function salvage<T>(schema: v.GenericSchema<unknown, T>, data: unknown): Salvaged<T> {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const read = v.safeParse(schema, data);
    if (read.success) return { value: read.output, damaged: round > 0 };
    if (!read.issues.every(({ path }) => cutOut(path ?? []))) break;
  }
  return { value: null, damaged: true };
}
