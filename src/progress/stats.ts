/** Statistics for one game, as `docs/rules.md` defines them. */
import type { Game } from '../engine/games';
import { gameKey } from '../notation/rules';
import type { Progress } from './progress';
import { NO_RESULTS, inOrder, streakAfter, type Entry, type Results } from './results';
import { NO_TOTALS, addEvent, combineTotals, type Totals } from './totals';
import { memoised } from './values';

export interface Stats extends Totals {
  readonly bestScore: number;
  readonly streak: number;
  readonly longestStreak: number;
  /** Newest first. */
  readonly recent: readonly Entry[];
}

const sum = (a: Totals, b: Totals): Totals => combineTotals(a, b, (x, y) => x + y);

export const statsFrom = memoised((results: Results): Stats => {
  const events = inOrder(results.events);
  const totals = events.reduce(addEvent, Object.values(results.totals).reduce(sum, NO_TOTALS));
  const streak = streakAfter(results.streak, events);
  return {
    ...totals,
    winnable: Math.max(totals.winnable, totals.wins),
    bestScore: results.bestScore,
    streak: streak.length,
    longestStreak: Math.max(results.longestStreak, streak.longest),
    recent: inOrder(results.recent).reverse(),
  };
});

/** The same object until that game's results change. */
export const statsOf = (progress: Progress, game: Game): Stats =>
  statsFrom(progress.results[gameKey(game)] ?? NO_RESULTS);
