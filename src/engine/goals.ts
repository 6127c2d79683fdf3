/** The goals of the daily challenges in Microsoft Solitaire Collection, other than clearing the board. */
import { BOARDS } from './boards';
import { rankOf, type Rank } from './cards';
import { leavesAlone, type Position } from './position';
import type { Rules } from './rules';

/** With no target, the goal is the most that can be had. */
export type Goal =
  | { readonly kind: 'score'; readonly target?: number }
  | { readonly kind: 'rank'; readonly rank: Rank; readonly target?: number };

/** What a challenge asks for: a win in at most `target` moves, or so many points or cards. */
export type ChallengeGoal = Required<Goal> | { readonly kind: 'moves'; readonly target: number };

/** For each pair or king, and for emptying each row, from the top. */
export const CHALLENGE_POINTS = { removal: 5, rows: [500, 250, 150, 100, 75, 50, 25] } as const;

/** Relaxed Pyramid, with any number of redeals. */
export const takesGoals = ({ board, stock, match, goal, cover }: Rules): boolean =>
  board === 'pyramid' && stock === 'open' && match === 'thirteen' && goal === 'board' && !cover;

/** For the rows that are empty. */
export const rowPoints = ({ board }: Position): number =>
  CHALLENGE_POINTS.rows.reduce<number>(
    (sum, points, row) =>
      sum + (BOARDS.pyramid.slots.some((slot, at) => slot.row === row && board[at]) ? 0 : points),
    0,
  );

/** What play from `start` to `position` has gained. */
export function goalValue(goal: Goal, start: Position, position: Position): number {
  const removed = position.removed.slice(start.removed.length);
  if (goal.kind === 'rank') return removed.filter((card) => rankOf(card) === goal.rank).length;
  const kings = removed.filter((card) => leavesAlone(position.rules, card)).length;
  return (CHALLENGE_POINTS.removal * (removed.length + kings)) / 2 + rowPoints(position) - rowPoints(start);
}
