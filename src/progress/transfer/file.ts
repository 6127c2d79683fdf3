/** Progress as a file: written, and checked whole before anything can change. */
import * as v from 'valibot';
import { fail, ok, type Result } from '../../engine/result';
import { decodeText } from '../../notation/deck/decodeText';
import {
  VERSION,
  filterProgress,
  isOfLaterRelease,
  mergeProgress,
  progressOf,
  readRecord,
  recordsOf,
  typeOfRecord,
  type NamedRecords,
  type Progress,
} from '../progress';
import { fromVersion1 } from '../released/version1';
import { fromVersion2, playedOn, type Migrated } from '../released/version2';
import { MAX_MOVES, countMoves } from '../savedAttempt';
import { longestStreaks } from '../stats';

const APP = 'pyramid-solitaire';
export const MAX_FILE_BYTES = 5_000_000;
export const MAX_FILE_MOVES = 200_000;

export type FileFault =
  | { readonly code: 'too-large' | 'unreadable' | 'empty' | 'foreign' | 'cut-short' | 'newer' | 'no-records' }
  | { readonly code: 'too-many-moves' }
  | { readonly code: 'damaged'; readonly record: string };

/** Progress as it may leave this device. One unsound record would have the whole refused. */
export const forExport = (progress: Progress): Progress =>
  filterProgress(
    mergeProgress(progress, longestStreaks(progress)),
    (type, value) => type.isSound?.(value) ?? true,
  );

export const formatFile = (progress: Progress): string =>
  `${JSON.stringify({ app: APP, version: VERSION, records: Object.fromEntries(recordsOf(progress)) })}\n`;

const Head = v.object({ app: v.literal(APP), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Body = v.object({ records: v.record(v.string(), v.unknown()) });

function fromThisVersion(records: NamedRecords): Migrated {
  const read = [...records].map(([name, data]) => ({ name, ...readRecord(name, data) }));
  const damaged = read
    .filter(({ name, value, damaged }) => damaged || typeOfRecord(name).type.isSound?.(value) === false)
    .map(({ name }) => name);
  return {
    progress: progressOf(damaged.length > 0 ? [] : read.map(({ name, value }) => [name, value])),
    damaged,
  };
}

/** Every game is replayed. `known` is the progress here. */
export function parseFile(text: string, known: Progress): Result<Progress, FileFault> {
  if (text.length > MAX_FILE_BYTES) return fail({ code: 'too-large' });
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
  const read = [fromVersion1, fromVersion2, fromThisVersion][file.version - 1];
  if (!read) return fail({ code: 'newer' });
  if (!v.is(Body, file) || Array.isArray(file.records)) return fail({ code: 'no-records' });
  if (lengths.some((moves) => moves > MAX_MOVES) || lengths.reduce((a, b) => a + b, 0) > MAX_FILE_MOVES)
    return fail({ code: 'too-many-moves' });

  const records = Object.entries(file.records);
  const isOld = file.version < VERSION;
  if (!isOld && records.some(([name, data]) => isOfLaterRelease(name, data))) return fail({ code: 'newer' });
  const { progress, damaged } = read(new Map(records), known);
  if (damaged[0] !== undefined) return fail({ code: 'damaged', record: damaged[0] });
  return ok(isOld ? playedOn(progress, known) : progress);
}

export async function readFile(file: Blob, known: Progress): Promise<Result<Progress, FileFault>> {
  if (file.size > MAX_FILE_BYTES) return fail({ code: 'too-large' });
  const bytes = await file.arrayBuffer().catch(() => null);
  // UTF-16 with no byte order mark comes out with a NUL beside each letter.
  return bytes
    ? parseFile(decodeText(new Uint8Array(bytes)).replaceAll('\0', ''), known)
    : fail({ code: 'unreadable' });
}
