import type { Move } from '../../engine/moves';
import { count } from './bits';
import { BoardBound } from './bounds/boardBound';
import type { BoundKind } from './bounds/bound';
import { CardCount } from './bounds/cardCount';
import { EARLY_FILTERS, filtersFor } from './filters/choose';
import { spellOut } from './line';
import { isWin, type Problem } from './problem';
import { Sweeps } from './sweeps';

/** Strongest first. */
export const BOUNDS: readonly BoundKind[] = [BoardBound, CardCount];

/** Improves on a winning line. With a `limit` of 0 there is only one narrow sweep. */
export function shorten(
  problem: Problem,
  line: readonly Move[],
  limit: number,
): { moves: readonly Move[]; shortest: boolean } {
  const aim = {
    filters: filtersFor(problem, EARLY_FILTERS),
    isReached: (shape: number, talon: number): boolean => isWin(problem, shape, talon),
  };
  const Bound = BOUNDS.find((kind) => kind.supports(problem))!;
  const kings = count(problem.boardKings) + count(problem.ignoredKings);
  const sweeps = new Sweeps(problem, aim, new Bound(problem), line.length - kings);
  const shortest = sweeps.widen(limit);
  return { moves: sweeps.path ? spellOut(problem, sweeps.path) : line, shortest };
}
