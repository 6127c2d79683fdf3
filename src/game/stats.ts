/** Statistics for one game, as `docs/rules.md` defines them. Their size does not grow with the games played. */
import { outcomeOf, type Outcome } from '../engine/outcome';
import { scoreOf } from '../engine/score';
import type { Attempt, Source } from './attempt';
import { withDay, type Days } from './calendar';
import { current } from './history';

export const RECENT = 30;
export const BESTS = ['score', 'time', 'moves'] as const;
export type Best = (typeof BESTS)[number];

export interface Entry {
  readonly id: string;
  readonly source: Source;
  readonly result: Outcome;
  readonly score: number;
  readonly moves: number;
  readonly ms: number;
  readonly winnable: boolean;
  /** The records that this attempt set. */
  readonly bests: readonly Best[];
}

export interface Stats {
  readonly played: number;
  readonly wins: number;
  /** Wins without hint or undo. */
  readonly cleanWins: number;
  /** Games played whose deal is known to be winnable. */
  readonly winnable: number;
  readonly bestScore: number;
  readonly bestMs: number | null;
  readonly fewestMoves: number | null;
  readonly streak: number;
  readonly longestStreak: number;
  /** Newest first. */
  readonly recent: readonly Entry[];
  readonly daysWon: Days;
}

export const NO_STATS: Stats = {
  played: 0,
  wins: 0,
  cleanWins: 0,
  winnable: 0,
  bestScore: 0,
  bestMs: null,
  fewestMoves: null,
  streak: 0,
  longestStreak: 0,
  recent: [],
  daysWon: {},
};

function withWin(stats: Stats, { aided, source }: Attempt, { ms, moves }: Entry): Stats {
  return {
    ...stats,
    wins: stats.wins + 1,
    cleanWins: stats.cleanWins + (aided ? 0 : 1),
    bestMs: Math.min(ms, stats.bestMs ?? ms),
    fewestMoves: Math.min(moves, stats.fewestMoves ?? moves),
    streak: stats.streak + 1,
    longestStreak: Math.max(stats.longestStreak, stats.streak + 1),
    daysWon: source.kind === 'daily' ? withDay(stats.daysWon, source.date) : stats.daysWon,
  };
}

/** Joins a streak that a new deal ended to the wins made since. */
export const withStreakBack = (stats: Stats, ended: number): Stats => ({
  ...stats,
  streak: stats.streak + ended,
  longestStreak: Math.max(stats.longestStreak, stats.streak + ended),
});

function entryOf(stats: Stats, attempt: Attempt, before: Entry | null): Entry {
  const { id, source, ms, shown } = attempt;
  const position = current(attempt.history);
  const outcome = outcomeOf(position);
  const won = outcome === 'won' && !shown;
  const score = scoreOf(position);
  const beats: Record<Best, boolean> = {
    score: !shown && score > stats.bestScore,
    time: won && ms < (stats.bestMs ?? Infinity),
    moves: won && position.moves < (stats.fewestMoves ?? Infinity),
  };
  return {
    id,
    source,
    result: outcome === 'won' && shown ? 'playing' : outcome,
    score,
    moves: position.moves,
    ms,
    winnable: outcome === 'won' || attempt.winnable === true || before?.winnable === true,
    bests: BESTS.filter((best) => beats[best] || before?.bests.includes(best)),
  };
}

/**
 * Brings the statistics up to date with an attempt that has had its first move. It counts only what
 * differs from the attempt's last entry, so it can be repeated, by any tab, and counts nothing twice.
 */
export function record(stats: Stats, attempt: Attempt): { stats: Stats; entry: Entry } {
  const listed = stats.recent.find(({ id }) => id === attempt.id);
  // An attempt can drop off a full list. If it is missing from a shorter one, these statistics never knew it.
  const before = listed ?? (stats.recent.length === RECENT ? attempt.entry : null);
  const latest = entryOf(stats, attempt, before);
  const entry = before?.result === 'won' ? before : latest;
  const next: Stats = {
    ...stats,
    played: stats.played + (before ? 0 : 1),
    winnable: stats.winnable + (entry.winnable && !before?.winnable ? 1 : 0),
    bestScore: Math.max(stats.bestScore, attempt.shown ? 0 : latest.score),
    recent: listed
      ? stats.recent.map((old) => (old === listed ? entry : old))
      : [entry, ...stats.recent].slice(0, RECENT),
  };
  if (entry.result === before?.result || entry.result === 'playing') return { stats: next, entry };
  return { stats: entry.result === 'won' ? withWin(next, attempt, entry) : { ...next, streak: 0 }, entry };
}
