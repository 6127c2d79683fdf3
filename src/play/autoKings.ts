import { cardsOf, legalMoves, type Move } from '../engine/moves';
import type { Position } from '../engine/position';
import { turnSize } from '../engine/rules';
import { currentRun, push, type History } from './history';
import { outcomeOfRun } from './run';

/** Three at a turn, taking a king from a waste changes which cards show after a redeal, and that can lose the game. */
function isSafeKing({ rules, board, redealsLeft }: Position, move: Move): boolean {
  const [king, partner] = cardsOf(move);
  if (!king || partner) return false;
  return board.includes(king) || turnSize(rules) <= 1 || redealsLeft === 0;
}

/**
 * Removes every king that is or becomes free, unless taking it is a real choice. Under a goal it always is:
 * a king costs a move, and the last one ends the board.
 */
export function withKingsTaken(history: History): History {
  const run = currentRun(history);
  if (run.goal || outcomeOfRun(run) !== 'playing') return history;
  const king = legalMoves(run.position).find((move) => isSafeKing(run.position, move));
  return king ? withKingsTaken(push(history, king, true)) : history;
}
