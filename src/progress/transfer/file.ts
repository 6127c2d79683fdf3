/** Progress as a file: written, and checked whole before anything can change. */
import * as v from 'valibot';
import { fail, ok, type Result } from '../../engine/result';
import { decodeText } from '../../notation/deck/decodeText';
import { restoreAttempt } from '../attempt';
import {
  VERSION,
  filterProgress,
  isOfLaterRelease,
  mergeProgress,
  progressOf,
  readRecord,
  recordsOf,
  type NamedRecords,
  type Progress,
} from '../progress';
import { newlySent } from '../records/attempts';
import { fromVersion1 } from '../released/version1';
import { fromVersion2, type Migrated } from '../released/version2';
import { MAX_MOVES, countMoves, type SavedAttempt } from '../savedAttempt';
import { longestStreaks } from '../stats';

const APP = 'pyramid-solitaire';
export const MAX_FILE_BYTES = 5_000_000;

export type FileFault =
  | { readonly code: 'too-large' | 'unreadable' | 'empty' | 'foreign' | 'cut-short' | 'newer' | 'no-records' }
  | { readonly code: 'too-many-moves' }
  | { readonly code: 'damaged'; readonly record: string };

/** A few seconds of replaying. Any games beyond it are checked when they are opened, as stored ones are. */
const MOVES_REPLAYED = 100_000;

const shortestFirst = ({ attempt }: Progress): SavedAttempt[] =>
  Object.values(attempt).sort((a, b) => a.play.moves.length - b.play.moves.length || (a.id < b.id ? -1 : 1));

function unsoundIn(progress: Progress): SavedAttempt[] {
  let moves = 0;
  return shortestFirst(progress).filter(
    (attempt) => (moves += countMoves(attempt.play.moves)) <= MOVES_REPLAYED && !restoreAttempt(attempt),
  );
}

/** Progress as it may leave this device, with nothing for which an import would refuse the whole. */
export function forExport(progress: Progress): Progress {
  const attempt = Object.fromEntries(newlySent(progress).map((sent) => [sent.id, sent]));
  const all = mergeProgress(progress, longestStreaks(progress), { attempt });
  const leftOut = new Set<unknown>(unsoundIn(all));
  let excess = new Blob([formatFile(all)]).size - MAX_FILE_BYTES;
  for (const longest of shortestFirst(all).reverse()) {
    if (excess > 0) leftOut.add(longest);
    excess -= JSON.stringify(longest).length;
  }
  return filterProgress(all, (_, value) => !leftOut.has(value));
}

export const formatFile = (progress: Progress): string =>
  `${JSON.stringify({ app: APP, version: VERSION, records: Object.fromEntries(recordsOf(progress)) })}\n`;

const Head = v.object({ app: v.literal(APP), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });
const Body = v.object({ records: v.record(v.string(), v.unknown()) });

function fromThisVersion(records: NamedRecords): Migrated {
  const read = [...records].map(([name, data]) => ({ name, ...readRecord(name, data) }));
  const progress = progressOf(read.flatMap(({ name, value, damaged }) => (damaged ? [] : [[name, value]])));
  const unread = read.filter(({ damaged }) => damaged).map(({ name }) => name);
  return { progress, damaged: [...unread, ...unsoundIn(progress).map(({ id }) => `attempt:${id}`)] };
}

/** `known` is the progress here. */
export function parseFile(text: string, known: Progress): Result<Progress, FileFault> {
  if (text.length > MAX_FILE_BYTES) return fail({ code: 'too-large' });
  if (text.trim() === '') return fail({ code: 'empty' });
  let isTooLong = false;
  let file: unknown;
  try {
    // In every version, `moves` holds the moves as text. They are counted before any is replayed.
    file = JSON.parse(text.trim(), (key, value: unknown) => {
      if (key === 'moves' && typeof value === 'string') isTooLong ||= countMoves(value) > MAX_MOVES;
      return value;
    });
  } catch {
    return fail({ code: text.includes(`"${APP}"`) ? 'cut-short' : 'foreign' });
  }
  if (!v.is(Head, file)) return fail({ code: 'foreign' });
  const read = [fromVersion1, fromVersion2, fromThisVersion][file.version - 1];
  if (!read) return fail({ code: 'newer' });
  if (!v.is(Body, file) || Array.isArray(file.records)) return fail({ code: 'no-records' });
  if (isTooLong) return fail({ code: 'too-many-moves' });

  const records = Object.entries(file.records);
  if (file.version === VERSION && records.some(([name, data]) => isOfLaterRelease(name, data)))
    return fail({ code: 'newer' });
  const { progress, damaged } = read(new Map(records), known);
  if (damaged[0] !== undefined) return fail({ code: 'damaged', record: damaged[0] });
  return ok(progress);
}

export async function readFile(file: Blob, known: Progress): Promise<Result<Progress, FileFault>> {
  if (file.size > MAX_FILE_BYTES) return fail({ code: 'too-large' });
  const bytes = await file.arrayBuffer().catch(() => null);
  // UTF-16 with no byte order mark comes out with a NUL beside each letter.
  return bytes
    ? parseFile(decodeText(new Uint8Array(bytes)).replaceAll('\0', ''), known)
    : fail({ code: 'unreadable' });
}
