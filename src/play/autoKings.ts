import { cardsOf, legalMoves, type Move } from '../engine/moves';
import type { Position } from '../engine/position';
import { turnSize } from '../engine/rules';
import { current, push, type History } from './history';

/** Three at a turn, taking a king from a waste changes which cards show after a redeal, and that can lose the game. */
function isSafeKing({ rules, board, redealsLeft }: Position, move: Move): boolean {
  const [king, partner] = cardsOf(move);
  if (!king || partner) return false;
  return board.includes(king) || turnSize(rules) <= 1 || redealsLeft === 0;
}

/** Removes every king that is or becomes free, unless taking it is a real choice. */
export function withKingsTaken(history: History): History {
  const position = current(history);
  const king = legalMoves(position).find((move) => isSafeKing(position, move));
  return king ? withKingsTaken(push(history, king, true)) : history;
}
