import { goalValue, type Goal } from '../../engine/goals';
import type { Move } from '../../engine/moves';
import { isWon } from '../../engine/outcome';
import type { Position } from '../../engine/position';
import { lineTo, visitAll } from './visit';

/** The shortest line to the most of a goal, or to its target; of equal results, one that clears the board. */
export function mostOf(start: Position, goal: Goal, limit: number): { moves: Move[]; complete: boolean } {
  let moves: Move[] = [];
  let most = -1;
  let visited = 0;
  for (const visit of visitAll(start, 'nearest')) {
    const value = goalValue(goal, start, visit.position);
    if (value >= (goal.target ?? Infinity)) return { moves: lineTo(visit), complete: false };
    const worth = 2 * value + Number(isWon(visit.position));
    if (worth > most) [most, moves] = [worth, lineTo(visit)];
    if (++visited > limit) return { moves, complete: false };
  }
  return { moves, complete: true };
}
