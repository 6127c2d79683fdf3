import { CHALLENGE_POINTS, rowPoints, type Goal } from '../engine/goals';
import type { Position } from '../engine/position';
import { cardsLeft } from './cardsLeft';

const ALL_ROWS = CHALLENGE_POINTS.rows.reduce<number>((sum, points) => sum + points, 0);

function mostOn(goal: Goal, board: Position): number {
  const removals = cardsLeft(board)
    .filter((family) => goal.kind === 'score' || family.some(({ rank }) => rank === goal.rank))
    .reduce((sum, family) => sum + Math.min(...family.map(({ left }) => left)), 0);
  return goal.kind === 'rank' ? removals : CHALLENGE_POINTS.removal * removals + ALL_ROWS - rowPoints(board);
}

/** The most that these boards could give if no card were in the way. It is plain counting, so telling it is no aid. */
export const mostLeft = (goal: Goal, boards: readonly Position[]): number =>
  boards.reduce((sum, board) => sum + mostOn(goal, board), 0);
