/** A position with the verdict on each of its moves, so that an answer gets its reason at once. */
import { successors, type Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { solveShortest } from '../../solver/solve';
import { aimOf, type Aim } from '../hint';
import { costOf, type Reason } from '../reasons/reason';
import { generatePuzzle } from './generate';
import type { Strength } from './strengths';

export type Option = { readonly move: Move } & (
  | { readonly verdict: 'winnable'; readonly line: readonly Move[]; readonly aim: Aim }
  | { readonly verdict: 'unwinnable'; readonly reason: Reason }
  | { readonly verdict: 'unknown' }
);

export interface Puzzle {
  readonly position: Position;
  readonly options: readonly Option[];
}

/** A puzzle to make up, or the position before one of the player's own losing moves. */
export type PuzzleSource =
  { readonly strength: Strength; readonly seed: string } | { readonly position: Position };

export function puzzleFrom(source: PuzzleSource): Puzzle {
  const position = 'position' in source ? source.position : generatePuzzle(source.strength, source.seed);
  const options = successors(position).map(({ move, next }): Option => {
    const { verdict, moves } = solveShortest(next, 0);
    if (verdict === 'unknown') return { move, verdict };
    if (verdict === 'unwinnable') return { move, verdict, reason: costOf(position, move) };
    const line = [move, ...moves];
    return { move, verdict, line, aim: aimOf(position, line) };
  });
  return { position, options };
}
