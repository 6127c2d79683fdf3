/**
 * The table of record types. Saving, merging, export, import and sending treat every type as it says.
 * A new type is an entry in `RECORD_TYPES`, and needs no new format version.
 */
import * as v from 'valibot';
import { Count, Id, Stars } from '../schemas';
import { higher, olderThanLatest, type ByName } from '../values';
import { ATTEMPTS, ENDED } from './attempts';
import { BESTS } from './bests';
import { DAYS } from './days';
import { EARLIER } from './earlier';
import { LOSSES } from './losses';
import { SEND, whole, type Piece } from './pieces';
import { RECENT } from './recent';
import { RESULTS } from './results';
import { ME, OWN_RESULTS, RIVALS } from './rivals';
import { CHOICES } from './settings';

export interface RecordType<T> {
  readonly key: v.GenericSchema<string>;
  readonly schema: v.GenericSchema<unknown, T>;
  /** What can still be read in a stored text of which the schema could keep nothing. */
  rescue?(text: string): T | null;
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

/** The best stars of all tries at one thing, such as a stage of the journey. */
const STARS: RecordType<number> = {
  key: Id,
  schema: Stars,
  merge: Math.max,
  // Those with equal stars deflate better side by side.
  pieces: (value, key) => [{ value, rank: isStageKey(key) ? SEND.journey : SEND.rest, at: value }],
};

const MARKS: RecordType<number> = { key: Id, schema: Count, merge: Math.max, pieces: whole(SEND.rest) };

/** When the solution of some cards was watched, under their `cardsKey`. */
const WATCHED: RecordType<number> = {
  ...MARKS,
  limit: (all) => olderThanLatest(all, MOST_WATCHED, (at) => at),
};

/** How often the player has followed or put away a lesson. */
const LEARNT: RecordType<number> = {
  ...MARKS,
  pieces: whole(SEND.bests),
  isReadFirst: true,
  outlivesReset: true,
};

/** A record of a type that this release does not know, under its whole name. */
const UNKNOWN: RecordType<unknown> = {
  key: v.pipe(v.string(), v.regex(/^[a-z][\w-]*(:.{0,200})?$/i)),
  schema: v.nonNullish(v.unknown()),
  // Its own merge is not known here. Records grow, so the longer copy is likely to hold more.
  merge: (a, b) => higher(a, b, (value) => [JSON.stringify(value).length]),
  pieces: whole(SEND.rest),
};

/** In the order of writing. Should a save be cut short, the attempt gives all that it has earned: see `earnedIn`. */
export const RECORD_TYPES = {
  attempt: ATTEMPTS,
  results: RESULTS,
  earlier: EARLIER,
  bests: BESTS,
  days: DAYS,
  stars: STARS,
  recent: RECENT,
  ended: ENDED,
  loss: LOSSES,
  watched: WATCHED,
  own: OWN_RESULTS,
  rival: RIVALS,
  me: ME,
  learnt: LEARNT,
  setting: CHOICES,
  unknown: UNKNOWN,
};

export type RecordName = keyof typeof RECORD_TYPES;

/** All that a player has, or any part of it: for each type, its records by key. */
export type Progress = { readonly [T in RecordName]: ByName<ReturnType<(typeof RECORD_TYPES)[T]['merge']>> };
