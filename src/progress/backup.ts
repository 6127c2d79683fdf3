/** All progress as one file, for moving to another device. */
import * as v from 'valibot';
import { fail, ok, type Result } from '../engine/result';
import { unfinished } from './find';
import type { Progress } from './progress';
import { MAX_MOVES, countMoves, restoreAttempt } from './savedAttempt';
import { VERSION, progressOf, readRecord, recordsOf, type Records } from './saveFormat';
import { statsFrom } from './stats';
import { filterByName } from './values';
import { migrate } from './version1/migrate';

const APP = 'pyramid-solitaire';
export const MAX_BACKUP_BYTES = 5_000_000;
export const MAX_BACKUP_MOVES = 200_000;

export type BackupFault =
  | { readonly code: 'too-large' | 'unreadable' | 'empty' | 'foreign' | 'cut-short' | 'newer' | 'no-records' }
  | { readonly code: 'too-many-moves' }
  | { readonly code: 'damaged'; readonly record: string };

export function formatBackup(progress: Progress): string {
  // A file is refused whole for one illegal move, so it must hold none.
  const attempts = filterByName(progress.attempts, (attempt) => restoreAttempt(attempt) !== null);
  const records = Object.fromEntries(recordsOf({ ...progress, attempts, migrated: {} }));
  return `${JSON.stringify({ app: APP, version: VERSION, records })}\n`;
}

const Head = v.object({ app: v.literal(APP), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Body = v.object({ records: v.record(v.string(), v.unknown()) });

function readVersion2(records: Records): { progress: Progress; damaged: string[] } {
  const read = [...records].map(([name, data]) => ({ name, ...readRecord(name, data) }));
  const progress = progressOf(new Map(read.flatMap(({ name, value }) => (value ? [[name, value]] : []))));
  const illegal = Object.values(progress.attempts).filter((attempt) => !restoreAttempt(attempt));
  const damaged = read.filter((record) => record.damaged).map(({ name }) => name);
  return { progress, damaged: [...damaged, ...illegal.map(({ id }) => `attempt:${id}`)] };
}

/** Checks the whole file, every game replayed, before anything can change. `known` is the progress here. */
export function parseBackup(text: string, known: Progress): Result<Progress, BackupFault> {
  if (text.length > MAX_BACKUP_BYTES) return fail({ code: 'too-large' });
  if (text.trim() === '') return fail({ code: 'empty' });
  const lengths: number[] = [];
  let file: unknown;
  try {
    // In every version, `moves` holds the moves as text. They are counted before any is replayed.
    file = JSON.parse(text.trim(), (key, value: unknown) => {
      if (key === 'moves' && typeof value === 'string') lengths.push(countMoves(value));
      return value;
    });
  } catch {
    return fail({ code: text.includes(`"${APP}"`) ? 'cut-short' : 'foreign' });
  }
  if (!v.is(Head, file)) return fail({ code: 'foreign' });
  const { version } = file;
  if (version > VERSION) return fail({ code: 'newer' });
  if (!v.is(Body, file) || Array.isArray(file.records)) return fail({ code: 'no-records' });
  if (lengths.some((moves) => moves > MAX_MOVES) || lengths.reduce((a, b) => a + b, 0) > MAX_BACKUP_MOVES)
    return fail({ code: 'too-many-moves' });

  const records = new Map(Object.entries(file.records));
  const { progress, damaged } = version === 1 ? migrate(records, known) : readVersion2(records);
  return damaged[0] === undefined ? ok(progress) : fail({ code: 'damaged', record: damaged[0] });
}

export interface Summary {
  readonly played: number;
  readonly wins: number;
  readonly unfinished: number;
}

export function summarise(progress: Progress): Summary {
  const stats = Object.values(progress.results).map(statsFrom);
  return {
    played: stats.reduce((sum, { played }) => sum + played, 0),
    wins: stats.reduce((sum, { wins }) => sum + wins, 0),
    unfinished: unfinished(progress).length,
  };
}
