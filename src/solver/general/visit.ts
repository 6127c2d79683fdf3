/** Every position that play can reach. It knows only the engine's legal moves, and takes no short cut. */
import { successors, type Move } from '../../engine/moves';
import type { Position } from '../../engine/position';

export interface Visit {
  readonly position: Position;
  readonly way: Way;
}

/** The moves that led to a position, last first. */
type Way = { readonly move: Move; readonly before: Way } | null;

/** Equal for two positions exactly when the same play is open in both. */
const keyOf = ({ board, stock, wastes, redealsLeft }: Position): string =>
  [board.join(), stock.join(''), wastes.map((waste) => waste.join('')).join(), redealsLeft].join('/');

export function lineTo({ way }: Visit): Move[] {
  const moves: Move[] = [];
  for (let step = way; step; step = step.before) moves.unshift(step.move);
  return moves;
}

/** Yields each position once. `nearest` goes breadth first, so each comes by its fewest moves; `deepest` meets a win sooner. */
export function* visitAll(start: Position, order: 'nearest' | 'deepest'): Generator<Visit> {
  const seen = new Set([keyOf(start)]);
  let waiting: Visit[] = [{ position: start, way: null }];
  let later: Visit[] = [];
  for (let visit = waiting.pop(); visit; visit = waiting.pop()) {
    yield visit;
    for (const { move, next } of successors(visit.position).reverse()) {
      const key = keyOf(next);
      if (seen.has(key)) continue;
      seen.add(key);
      (order === 'nearest' ? later : waiting).push({ position: next, way: { move, before: visit.way } });
    }
    if (waiting.length === 0) [waiting, later] = [later, []];
  }
}
