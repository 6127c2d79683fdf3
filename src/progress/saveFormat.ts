/** Progress as named records, which are stored apart so that a move writes one and a fault costs one. */
import { NO_PROGRESS, type Progress } from './progress';
import { salvage, type Salvaged } from './salvage';
import { AttemptSchema, ChoicesSchema, MarksSchema, ResultsSchema, isGameKey } from './schemas';
import { fingerprint } from './values';

export const VERSION = 2;

export type Records = ReadonlyMap<string, unknown>;

/**
 * In the order of writing. Should storage fill part-way, no attempt is stored as won without its result,
 * and nothing is noted as migrated that was not stored.
 */
export function recordsOf({ results, attempts, settings, watched, migrated }: Progress): Records {
  const whole = Object.entries({ settings, watched, migrated });
  return new Map<string, unknown>([
    ...Object.entries(results).map(([game, data]) => [`results:${game}`, data] as const),
    ...Object.entries(attempts).map(([id, data]) => [`attempt:${id}`, data] as const),
    ...whole.filter(([, data]) => Object.keys(data).length > 0),
  ]);
}

function split(name: string): [type: string, key: string] {
  const [type, ...key] = name.split(':');
  return [type!, key.join(':')];
}

/** The records must have come from `readRecord` or `recordsOf`. */
export function progressOf(records: Records): Progress {
  const progress = { ...NO_PROGRESS, results: {}, attempts: {} };
  for (const [name, data] of records) {
    const [type, key] = split(name);
    if (key === '') Object.assign(progress, { [type]: data });
    else Object.assign(type === 'results' ? progress.results : progress.attempts, { [key]: data });
  }
  return progress;
}

const UNREADABLE = { value: null, damaged: true };

export function readRecord(name: string, data: unknown): Salvaged<unknown> {
  const [type, key] = split(name);
  if (name === 'settings') return salvage(ChoicesSchema, data);
  if (name === 'watched' || name === 'migrated') return salvage(MarksSchema, data);
  if (type === 'results' && isGameKey(key)) return salvage(ResultsSchema, data);
  const attempt = type === 'attempt' ? salvage(AttemptSchema, data) : null;
  return attempt?.value?.id === key ? attempt : UNREADABLE;
}

const opening = (json: string): string => `{"version":${VERSION},"sum":"${fingerprint(json)}","data":`;

export function wrap(data: unknown): string {
  const json = JSON.stringify(data);
  return `${opening(json)}${json}}`;
}

/** A text whose sum holds is as `wrap` wrote it. That spares it the schema, which costs far more. */
export function readStored(name: string, text: string): Salvaged<unknown> {
  const start = text.indexOf('"data":') + '"data":'.length;
  const json = text.slice(start, -1);
  const isWhole = text.slice(0, start) === opening(json) && text.endsWith('}');
  return isWhole ? { value: JSON.parse(json), damaged: false } : readRecord(name, unwrap(text));
}

/** The data in a stored text of that version; undefined for any other text. */
export function unwrap(text: string, version = VERSION): unknown {
  try {
    const stored = JSON.parse(text) as { version: unknown; data: unknown };
    return stored.version === version ? stored.data : undefined;
  } catch {
    return undefined;
  }
}
