/** Which cards a sentence must name in full, so that no two moves get the same words. */
import { rankOf, type Card } from '../engine/cards';
import { cardsInPlay, type Position } from '../engine/position';
import { turnSize } from '../engine/rules';
import { freePileCards } from '../engine/stock';

/** The board and what shows of the piles: all of them, where they are laid open. */
export function cardsInView(position: Position, pilesOpen = false): Card[] {
  if (pilesOpen) return cardsInPlay(position);
  const { rules, board, wastes } = position;
  const spread = rules.stock === 'three' ? wastes.flat().slice(-turnSize(rules), -1) : [];
  return [...board.filter((card) => card !== null), ...freePileCards(rules, position), ...spread];
}

/** Whether its rank alone could mean another card: one in view or, for a hidden card, any other in play. */
export function needsSuit(position: Position, card: Card, pilesOpen = false): boolean {
  const inView = cardsInView(position, pilesOpen);
  const others = inView.includes(card) ? inView : cardsInPlay(position);
  return others.some((other) => other !== card && rankOf(other) === rankOf(card));
}
