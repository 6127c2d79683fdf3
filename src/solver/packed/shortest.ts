/** The fewest moves: ever wider sweeps. A narrow one finds a good line cheaply, and so shrinks the next. */
import type { Move } from '../../engine/moves';
import { BoardBound } from './bounds/boardBound';
import type { BoundKind } from './bounds/bound';
import { PackBound } from './bounds/packBound';
import { EARLY_FILTERS, filtersFor } from './filters/choose';
import { spellOut } from './line';
import { isWin, type Problem } from './problem';
import { Sweeps } from './sweeps';

/** Strongest first. */
export const BOUNDS: readonly BoundKind[] = [BoardBound, PackBound];

const WIDTHS = [48, 8192, Infinity];

export interface Shorter {
  /** The shortest line found, if any beat the length given. */
  readonly moves: readonly Move[] | null;
  /** Whether it is proved that no line is shorter than that one, or than the length given. */
  readonly proved: boolean;
}

export function sweepsToWin(problem: Problem): Sweeps {
  const aim = {
    filters: filtersFor(problem, EARLY_FILTERS),
    isReached: (shape: number, talon: number): boolean => isWin(problem, shape, talon),
  };
  return new Sweeps(
    problem,
    aim,
    BOUNDS.find((kind) => kind.supports(problem))!,
  );
}

/**
 * The shortest line of any of `searches`, if it has fewer moves than `beat`. It stops at one of `enough`
 * moves, or after `limit` states; the narrowest sweeps are made whatever the limit.
 */
export function shorten(searches: readonly Sweeps[], beat: number, limit: number, enough = -1): Shorter {
  const open = new Set(searches);
  let moves: Move[] | null = null;
  let best = beat;
  let left = limit;
  for (const [round, width] of WIDTHS.entries()) {
    for (const search of open) {
      if (best <= enough || (round > 0 && left <= 0)) break;
      const { path, length, complete, states } = search.sweep(best, width, round > 0 ? left : Infinity);
      if (path) [moves, best] = [spellOut(search.problem, path), length];
      if (complete) open.delete(search);
      left -= states;
    }
  }
  return { moves, proved: open.size === 0 };
}
