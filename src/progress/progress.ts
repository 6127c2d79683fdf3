/** Progress as a whole. It only ever changes by merging, and any copies merge to the same whole in any order. */
import * as v from 'valibot';
import { RECORD_TYPES, type Progress, type RecordName, type RecordType } from './records/types';
import { salvage, type Salvaged } from './schemas';
import { filterByName, mergeByName, type ByName } from './values';

export type { Progress } from './records/types';

export const VERSION = 3;

type AnyType = RecordType<unknown>;

const TYPES = Object.entries(RECORD_TYPES) as [RecordName, AnyType][];

export const NO_PROGRESS = Object.fromEntries(TYPES.map(([name]) => [name, {}])) as Progress;

/** Keeps the identity of `progress` unless the records of some type have changed. */
function mapTypes(
  progress: Progress,
  change: (records: ByName<unknown>, type: AnyType, name: RecordName) => ByName<unknown>,
): Progress {
  const changed = TYPES.map(([name, type]) => [name, change(progress[name], type, name)] as const);
  const isSame = changed.every(([name, records]) => records === progress[name]);
  return isSame ? progress : (Object.fromEntries(changed) as Progress);
}

export const mergeProgress = (ours: Progress, ...others: Partial<Progress>[]): Progress =>
  others.reduce<Progress>(
    (all, theirs) =>
      mapTypes(all, (records, type, name) => mergeByName(records, theirs[name] ?? {}, type.merge)),
    ours,
  );

export const filterProgress = (
  progress: Progress,
  keeps: (type: AnyType, value: unknown, name: RecordName, key: string) => boolean,
): Progress =>
  mapTypes(progress, (records, type, name) =>
    filterByName(records, (value, key) => keeps(type, value, name, key)),
  );

/** The records of `progress` that `base` does not hold just so. */
export const beyond = (progress: Progress, base: Progress): Progress =>
  mapTypes(progress, (records, _, name) =>
    records === base[name] ? {} : filterByName(records, (value, key) => base[name][key] !== value),
  );

/** Brings `progress` within its limits. */
export const trimProgress = (progress: Progress, today: string): Progress =>
  mapTypes(progress, (records, type) => {
    const over = new Set(type.limit?.(records, { progress, today }));
    return over.size === 0 ? records : filterByName(records, (_, key) => !over.has(key));
  });

/** The time, or just after the latest stamp if the clock has been set back, so that stamps keep their order. */
export const nextStamp = ({ attempt }: Progress, now: number): number =>
  Object.values(attempt).reduce((stamp, { openedAt }) => Math.max(stamp, openedAt + 1), now);

/** Records as they are stored and exported: each under `TYPE:KEY`. */
export type NamedRecords = ReadonlyMap<string, unknown>;

export function recordsOf(progress: Partial<Progress>): NamedRecords {
  const records = new Map<string, unknown>();
  for (const [name] of TYPES)
    for (const [key, value] of Object.entries(progress[name] ?? {}))
      records.set(name === 'unknown' ? key : `${name}:${key}`, value);
  return records;
}

export function typeOfRecord(record: string): { name: RecordName; type: AnyType; key: string } {
  const [name, type] = TYPES.find(([each]) => each !== 'unknown' && record.startsWith(`${each}:`)) ?? [];
  return name && type
    ? { name, type, key: record.slice(name.length + 1) }
    : { name: 'unknown', type: RECORD_TYPES.unknown, key: record };
}

/** The records must have come from `readRecord` or `recordsOf`. Those of one name are merged. */
export function progressOf(records: Iterable<readonly [string, unknown]>): Progress {
  const progress = mapTypes(NO_PROGRESS, () => ({}));
  for (const [record, value] of records) {
    const { name, type, key } = typeOfRecord(record);
    const all = progress[name] as Record<string, unknown>;
    all[key] = Object.hasOwn(all, key) ? type.merge(all[key], value) : value;
  }
  return progress;
}

const WORD = /^[a-z][\w/:,-]*$/i;

/** An attempt or a recent game is not damaged for naming a game, a rule, a way of playing or a goal that is not known here. */
export function isOfLaterRelease(record: string, data: unknown): boolean {
  const { name, type } = typeOfRecord(record);
  const issues = (name !== 'unknown' && v.safeParse(type.schema, data).issues) || [];
  return issues.some(({ type, input, path }) => {
    const field = String(path?.[0].key);
    const isName =
      field === 'game' || (['source', 'goal'].includes(field) && ['variant', 'picklist'].includes(type));
    return isName && typeof input === 'string' && WORD.test(input);
  });
}

/** `text` is what `data` was stored as. */
export function readRecord(record: string, data: unknown, text = ''): Salvaged<unknown> {
  const { type, key } = typeOfRecord(record);
  if (!v.is(type.key, key)) return { value: null, damaged: true };
  const { value, damaged } = salvage(type.schema, data);
  return { value: value ?? type.rescue?.(text) ?? null, damaged };
}
