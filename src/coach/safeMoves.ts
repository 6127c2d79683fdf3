/** The moves that a tip may light. Apart from the tips, so that the solver stays out of the page. */
import { play, type Move } from '../engine/moves';
import type { Position } from '../engine/position';
import { solve } from '../solver/solve';

/** For each verdict. A hint may be waiting for the same worker. */
const LIMIT = 200_000;

export interface MovesAt {
  readonly position: Position;
  readonly moves: readonly Move[];
}

/** Those proved not to lose a game that can be won. In a lost game that is all of them, so tips do not tell. */
export function safeMoves({ position, moves }: MovesAt): readonly Move[] {
  if (solve(position, LIMIT).verdict === 'unwinnable') return moves;
  return moves.filter((move) => solve(play(position, move), LIMIT).verdict === 'winnable');
}
