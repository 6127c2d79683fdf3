import { cardsOf, legalMoves } from '../engine/moves';
import { current, push, type History } from './history';

/** Removes every king that is or becomes free. */
export function withKingsTaken(history: History): History {
  const king = legalMoves(current(history)).find((move) => cardsOf(move).length === 1);
  return king ? withKingsTaken(push(history, king, true)) : history;
}
