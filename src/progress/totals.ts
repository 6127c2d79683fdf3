/** The events that statistics are made of, and their sums. */
import type { Level } from '../coach/levels';
import { starsOf, type Par } from '../coach/stars';
import type { Win } from './attempt';
import { mergeDays, withDay, type Days } from './calendar';
import { least, type ByName } from './values';

interface Stamped {
  /** The attempt's. */
  readonly id: string;
  readonly at: number;
  /** Whose totals it will be added to. */
  readonly device: string;
}

export type Happening =
  | { readonly kind: 'played'; readonly level: Level | null; readonly winnable: boolean }
  | ({
      readonly kind: 'won';
      readonly level: Level | null;
      readonly par: Par | null;
      /** Of a daily. */
      readonly date: string | null;
    } & Omit<Win, 'counted'>)
  /** `turn` is the attempt's `streakTurns`: the streak is ended while it is odd. */
  | { readonly kind: 'ended'; readonly turn: number };

export type GameEvent = Stamped & Happening;

export interface Totals {
  readonly played: number;
  readonly wins: number;
  /** Wins without hint or undo. */
  readonly cleanWins: number;
  /** Games played whose deal is known to be winnable. */
  readonly winnable: number;
  readonly stars: number;
  readonly bestMs: number | null;
  readonly fewestMoves: number | null;
  readonly playedByLevel: ByName<number>;
  readonly winsByLevel: ByName<number>;
  /** Wins without a hint, under the greatest of `OVER_PAR` that their moves over par reach. */
  readonly overPar: ByName<number>;
  readonly days: Days;
}

export const OVER_PAR = [0, 1, 3, 6, 11, 21] as const;

export const NO_TOTALS: Totals = {
  played: 0,
  wins: 0,
  cleanWins: 0,
  winnable: 0,
  stars: 0,
  bestMs: null,
  fewestMoves: null,
  playedByLevel: {},
  winsByLevel: {},
  overPar: {},
  days: {},
};

const oneMore = (counts: ByName<number>, name: string | number | null): ByName<number> =>
  name === null ? counts : { ...counts, [name]: (counts[name] ?? 0) + 1 };

export function addEvent<T extends Totals>(totals: T, event: GameEvent): T {
  if (event.kind === 'ended') return totals;
  if (event.kind === 'played') {
    return {
      ...totals,
      played: totals.played + 1,
      winnable: totals.winnable + Number(event.winnable),
      playedByLevel: oneMore(totals.playedByLevel, event.level),
    };
  }
  const { hinted, par, moves, date } = event;
  const stars = starsOf(event, par);
  const over = par && !hinted ? (OVER_PAR.filter((step) => step <= moves - par.moves).pop() ?? 0) : null;
  return {
    ...totals,
    wins: totals.wins + 1,
    cleanWins: totals.cleanWins + Number(!hinted && !event.undone),
    stars: totals.stars + stars,
    bestMs: least(totals.bestMs, hinted ? null : event.ms),
    fewestMoves: least(totals.fewestMoves, hinted ? null : moves),
    winsByLevel: oneMore(totals.winsByLevel, event.level),
    overPar: oneMore(totals.overPar, over),
    days: date ? withDay(totals.days, date, stars) : totals.days,
  };
}

/** With `Math.max`, two copies of one device's totals; with a sum, the totals of two devices. */
export function combineTotals(a: Totals, b: Totals, combine: (a: number, b: number) => number): Totals {
  const each = (ours: ByName<number>, theirs: ByName<number>): ByName<number> => ({
    ...ours,
    ...Object.fromEntries(
      Object.entries(theirs).map(([name, count]) => [name, combine(ours[name] ?? 0, count)]),
    ),
  });
  return {
    played: combine(a.played, b.played),
    wins: combine(a.wins, b.wins),
    cleanWins: combine(a.cleanWins, b.cleanWins),
    winnable: combine(a.winnable, b.winnable),
    stars: combine(a.stars, b.stars),
    bestMs: least(a.bestMs, b.bestMs),
    fewestMoves: least(a.fewestMoves, b.fewestMoves),
    playedByLevel: each(a.playedByLevel, b.playedByLevel),
    winsByLevel: each(a.winsByLevel, b.winsByLevel),
    overPar: each(a.overPar, b.overPar),
    days: mergeDays(a.days, b.days),
  };
}

export interface Streak {
  readonly length: number;
  readonly longest: number;
  /** The stamp of the last event taken into account. */
  readonly at: number;
}

export function extendStreak(streak: Streak, event: GameEvent): Streak {
  const ends = event.kind === 'ended' && event.turn % 2 === 1;
  const length = ends ? 0 : streak.length + Number(event.kind === 'won');
  return { length, longest: Math.max(streak.longest, length), at: event.at };
}
