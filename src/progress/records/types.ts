/**
 * The table of record types. Saving, merging, export, import and sending treat every type as it says.
 * A new type is a line in `Records` and an entry in `RECORD_TYPES`, and needs no new format version.
 */
import * as v from 'valibot';
import type { SavedAttempt } from '../savedAttempt';
import { Count, GameKey, Id, Stars } from '../schemas';
import { higher, olderThanLatest, type ByName } from '../values';
import { ATTEMPTS } from './attempts';
import { BESTS, type Bests } from './bests';
import { DAYS } from './days';
import { EARLIER, type EarlierResults } from './earlier';
import { LOSSES, type Loss } from './losses';
import { SEND, whole, type Piece } from './pieces';
import { RECENT, type Entry } from './recent';
import { RESULTS, type Results } from './results';
import { CHOICES, type Choice } from './settings';

/** What a record of each type holds. */
export interface Records {
  results: Results;
  earlier: EarlierResults;
  bests: Bests;
  days: string;
  /** The best stars of all tries at one thing, such as a stage of the journey. */
  stars: number;
  recent: Entry;
  attempt: SavedAttempt;
  loss: Loss;
  /** When the solution of some cards was watched, under their `cardsKey`. */
  watched: number;
  /** How often the player has followed or put away a lesson. */
  learnt: number;
  setting: Choice;
  /** A record of a type that this release does not know, under its whole name. */
  unknown: unknown;
}

export type RecordName = keyof Records;

/** All that a player has, or any part of it: for each type, its records by key. */
export type Progress = { readonly [T in RecordName]: ByName<Records[T]> };

export interface RecordType<T> {
  readonly key: v.GenericSchema<string>;
  readonly schema: v.GenericSchema<unknown, T>;
  /** What can still be read in a stored text of which the schema could keep nothing. */
  rescue?(text: string): T | null;
  /** A check that is too slow for every load. An import makes it. */
  isSound?(value: T): boolean;
  /** Commutative, associative and idempotent, and it lowers nothing. */
  merge(a: T, b: T): T;
  /** The keys of the records that are over the limit. With no limit, records are kept for good. */
  limit?(all: ByName<T>, now: { readonly progress: Progress; readonly today: string }): string[];
  /** How it goes into a link or a QR code, which have little room. */
  pieces(value: T, key: string): Piece<T>[];
  /** The first paint needs it. */
  readonly isReadFirst?: true;
  readonly outlivesReset?: true;
  /** A device that has been played on takes none from a merge. */
  readonly ofDevice?: true;
}

/** Of `stars`. The others are those of puzzles and of challenges from links. */
export const isStageKey = (key: string): boolean => key.startsWith('journey-');

const MOST_WATCHED = 1000;

/** In the order of writing: should storage fill part-way, no attempt is stored as won without its result. */
export const RECORD_TYPES: { readonly [T in RecordName]: RecordType<Records[T]> } = {
  results: { key: v.pipe(v.string(), v.regex(/^[a-z][\w/:,]* \d+$/)), ...RESULTS },
  earlier: { key: GameKey, ...EARLIER },
  bests: { key: v.pipe(v.string(), v.regex(/^[a-z][\w/:,]*$/)), ...BESTS },
  days: { key: v.pipe(v.string(), v.regex(/^[a-z]+ \d{4}-\d\d$/)), ...DAYS, isReadFirst: true },
  stars: {
    key: Id,
    schema: Stars,
    merge: Math.max,
    pieces: (stars, key) => whole(isStageKey(key) ? SEND.journey : SEND.rest)(stars),
  },
  recent: { key: Id, ...RECENT },
  attempt: { key: Id, ...ATTEMPTS },
  loss: { key: Id, ...LOSSES },
  watched: {
    key: Id,
    schema: Count,
    merge: Math.max,
    limit: (all) => olderThanLatest(all, MOST_WATCHED, (at) => at),
    pieces: whole(SEND.rest),
  },
  learnt: {
    key: Id,
    schema: Count,
    merge: Math.max,
    pieces: whole(SEND.bests),
    isReadFirst: true,
    outlivesReset: true,
  },
  setting: { key: Id, ...CHOICES, isReadFirst: true, outlivesReset: true, ofDevice: true },
  unknown: {
    key: v.pipe(v.string(), v.regex(/^[a-z][\w-]*(:.{0,200})?$/i)),
    schema: v.nonNullish(v.unknown()),
    // Its own merge is not known here. Records grow, so the longer copy is likely to hold more.
    merge: (a, b) => higher(a, b, (value) => [JSON.stringify(value).length]),
    pieces: whole(SEND.rest),
  },
};
