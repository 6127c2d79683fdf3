/** All progress as one file, for moving to another device. */
import * as v from 'valibot';
import { GAME_IDS } from '../engine/games';
import { fail, ok, quote, type Result } from '../engine/result';
import { ALL_RECORDS, VERSION, seatRecord, statsRecord, type RecordType } from './saveFormat';
import { isUnderWay } from './seat';

const APP = 'pyramid-solitaire';
export const MAX_BACKUP_BYTES = 5_000_000;
export const BACKUP_TOO_LARGE = 'The file is larger than the limit of 5 MB.';

/** Stored values, whether in the browser or in a file. */
export type Progress = <T>(type: RecordType<T>) => T | null;

export function formatBackup(progress: Progress): string {
  const records = ALL_RECORDS.flatMap((type) => {
    const value = progress(type);
    return value === null ? [] : [[type.key, type.encode(value)]];
  });
  return `${JSON.stringify({ app: APP, version: VERSION, records: Object.fromEntries(records) }, null, 1)}\n`;
}

const Head = v.object({ app: v.literal(APP), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Body = v.object({ records: v.record(v.string(), v.unknown()) });
const NOT_OURS = 'This is not a progress file from Pyramid Solitaire.';

/** Checks the whole file, every game replayed, before anything can be replaced. */
export function parseBackup(text: string): Result<Progress> {
  if (text.length > MAX_BACKUP_BYTES) return fail(BACKUP_TOO_LARGE);
  if (text.trim() === '') return fail('The file is empty.');
  let file: unknown;
  try {
    file = JSON.parse(text.trim());
  } catch {
    return fail(
      text.includes(`"${APP}"`) ? 'The file is cut short or damaged: it is not whole JSON.' : NOT_OURS,
    );
  }
  if (!v.is(Head, file)) return fail(NOT_OURS);
  if (file.version > VERSION)
    return fail('The file comes from a newer release. Update the game, then import it.');
  if (!v.is(Body, file)) return fail('The file is damaged: it holds no records.');

  const values = new Map<string, unknown>();
  for (const [key, data] of Object.entries(file.records)) {
    const type = ALL_RECORDS.find((known) => known.key === key);
    if (!type) return fail(`The file is damaged: ${quote(key)} is not a record of this game.`);
    try {
      values.set(key, type.decode(data));
    } catch {
      return fail(`The file is damaged: ${type.title} cannot be read.`);
    }
  }
  return ok(<T>(type: RecordType<T>) => (values.get(type.key) as T | undefined) ?? null);
}

export interface Summary {
  readonly played: number;
  readonly wins: number;
  readonly underWay: number;
}

export function summarise(progress: Progress): Summary {
  const stats = GAME_IDS.flatMap((game) => progress(statsRecord(game)) ?? []);
  const seats = GAME_IDS.flatMap((game) =>
    [false, true].map((daily) => progress(seatRecord({ game, daily }))),
  );
  return {
    played: stats.reduce((sum, { played }) => sum + played, 0),
    wins: stats.reduce((sum, { wins }) => sum + wins, 0),
    underWay: seats.filter((seat) => isUnderWay(seat?.attempt)).length,
  };
}
