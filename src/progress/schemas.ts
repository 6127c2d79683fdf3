/** The fields that stored records share, and the reading of a record that may be damaged. */
import * as v from 'valibot';
import { LEVELS } from '../coach/levels';
import { RANKS } from '../engine/cards';
import type { GoalKind } from '../engine/goals';
import { parseDeck } from '../notation/cards';
import { isDate } from '../notation/dates';
import { gameKey, parseGameKey } from '../notation/rules';

const text = (holds: (text: string) => boolean) => v.pipe(v.string(), v.check(holds));

export function isGameKey(key: string): boolean {
  const game = parseGameKey(key);
  return game.ok && gameKey(game.value) === key;
}

/** One that no play could reach is lowered and not refused, so that counting on from it can always be read back. */
export const Count = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(0),
  v.maxValue(2 ** 54),
  v.transform((count) => Math.min(count, 1e15)),
);
/** A stamp centuries ahead counts as unknown, or all later ones would have to follow it. See `nextStamp`. */
export const plausible = (at: number): number => (at >= 0 && at < 1e13 ? at : 0);
export const Stamp = v.pipe(Count, v.transform(plausible));
export const Stars = v.pipe(Count, v.maxValue(3));
export const Id = text((id) => /^[\w-]{1,40}$/.test(id) && !(id in {}));
export const GameKey = text(isGameKey);
export const DeckText = text((deck) => parseDeck(deck) !== null);
export const PositionText = v.pipe(v.string(), v.regex(/^[\w,/-]{4,200}$/));
export const Day = text(isDate);
export const Month = v.pipe(v.string(), v.regex(/^\d{4}-\d\d$/));

const GOALS = {
  moves: v.object({ kind: v.literal('moves'), target: Count }),
  score: v.object({ kind: v.literal('score'), target: Count }),
  rank: v.object({ kind: v.literal('rank'), rank: v.picklist(RANKS), target: Count }),
} satisfies Record<GoalKind, unknown>;
export const Goal = v.variant('kind', Object.values(GOALS));

// A damaged record can do without these: see `salvage`.
export const count = v.optional(Count, 0);
export const stamp = v.optional(Stamp, 0);
export const flag = v.optional(v.boolean(), false);
export const best = v.nullish(Count, null);
export const level = v.nullish(v.picklist(LEVELS), null);
export const par = v.nullish(v.object({ moves: Count, proved: v.boolean() }), null);

type Named<T extends v.GenericSchema> = v.GenericSchema<unknown, Record<string, v.InferOutput<T>>>;

export const named = <T extends v.GenericSchema>(
  value: T,
): v.OptionalSchema<Named<T>, Record<string, never>> =>
  v.optional(v.record(v.string(), value) as Named<T>, {});

export const figures = { score: Count, moves: Count, ms: Count };
export const aids = { hinted: v.boolean(), undone: v.boolean() };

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

/** Undefined for a text that is not JSON, which no schema takes. */
export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
