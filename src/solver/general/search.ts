/** The search for any rules and any position, and the oracle of the tests. `limit` counts positions. */
import { isWon } from '../../engine/outcome';
import type { Position } from '../../engine/position';
import type { Solution } from '../solution';
import { lineTo, visitAll } from './visit';

/** In the order `nearest`, the line is a shortest one. */
export function searchPlainly(
  start: Position,
  limit: number,
  order: 'nearest' | 'deepest' = 'deepest',
): Solution {
  let visited = 0;
  for (const visit of visitAll(start, order)) {
    if (isWon(visit.position)) return { verdict: 'winnable', moves: lineTo(visit) };
    if (++visited > limit) return { verdict: 'unknown', moves: [] };
  }
  return { verdict: 'unwinnable', moves: [] };
}
