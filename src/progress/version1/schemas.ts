/** The records of storage version 1. Each game had two saved attempts: `game:ID` and `daily:ID`. */
import * as v from 'valibot';
import { BESTS } from '../attempt';
import { Count, DeckText, Id, Month, Source, best, count } from '../schemas';

const Entry = v.object({
  id: Id,
  source: Source,
  result: v.picklist(['playing', 'stuck', 'won']),
  score: Count,
  moves: Count,
  ms: Count,
  winnable: v.boolean(),
  bests: v.array(v.picklist(BESTS)),
});

export const OldStats = v.object({
  played: count,
  wins: count,
  cleanWins: count,
  winnable: count,
  bestScore: count,
  bestMs: best,
  fewestMoves: best,
  streak: count,
  longestStreak: count,
  /** Newest first. */
  recent: v.pipe(v.optional(v.array(Entry), []), v.maxLength(30)),
  /** A bit for each day. */
  daysWon: v.optional(v.record(Month, Count), {}),
});

const OldAttempt = v.object({
  id: Id,
  source: Source,
  deck: DeckText,
  moves: v.string(),
  cursor: Count,
  restartedFrom: Count,
  ms: count,
  /** A hint or an undo was used: it does not say which. */
  aided: v.boolean(),
  shown: v.boolean(),
  winnable: v.nullable(v.boolean()),
  /** Null before the first move. */
  entry: v.nullable(Entry),
});

export const OldGame = v.object({
  attempt: OldAttempt,
  /** The attempt and the streak that a new deal had just ended. */
  takeBack: v.nullish(v.object({ attempt: v.nullable(OldAttempt), streak: Count }), null),
});

export const OldSettings = v.record(v.string(), v.union([v.string(), v.boolean()]));
export const OldLast = v.object({ game: v.string(), daily: v.boolean() });

export type OldStats = v.InferOutput<typeof OldStats>;
export type OldAttempt = v.InferOutput<typeof OldAttempt>;
export type OldGame = v.InferOutput<typeof OldGame>;
