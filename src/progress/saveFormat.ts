/** Progress as named records, which are stored apart so that a move writes one and a fault costs one. */
import { NO_PROGRESS, type Progress } from './progress';
import { salvage, type Salvaged } from './salvage';
import { AttemptSchema, ChoicesSchema, MarksSchema, ResultsSchema, isGameKey } from './schemas';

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

export const wrap = (data: unknown): string => JSON.stringify({ version: VERSION, data });

/** The data in a stored text of that version; undefined for any other text. */
export function unwrap(text: string, version = VERSION): unknown {
  try {
    const stored = JSON.parse(text) as { version: unknown; data: unknown };
    return stored.version === version ? stored.data : undefined;
  } catch {
    return undefined;
  }
}
