import { legalMoves, play, type Move } from '../engine/moves';
import { isWon } from '../engine/outcome';
import type { Position } from '../engine/position';
import type { Solution } from './solution';

/** Only where `hasChoices` is false: any order of moves gives the verdict, and every win is as long as any other. */
export function playOut(start: Position): Solution {
  const moves: Move[] = [];
  let position = start;
  for (let move = legalMoves(position)[0]; move; move = legalMoves(position)[0]) {
    moves.push(move);
    position = play(position, move);
  }
  return isWon(position) ? { verdict: 'winnable', moves } : { verdict: 'unwinnable', moves: [] };
}
