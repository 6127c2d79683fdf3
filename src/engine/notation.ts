import { isCard, type Deck } from './cards';
import { REDEAL, TURN, remove, type Move } from './moves';

export const formatMove = (move: Move): string => (move.kind === 'remove' ? move.cards.join('+') : move.kind);

/** `turn`, `redeal`, `Kd` or `6c+7s`; null for anything else. */
export function parseMove(text: string): Move | null {
  if (text === 'turn') return TURN;
  if (text === 'redeal') return REDEAL;
  const cards = text.split('+');
  return cards.length <= 2 && cards.every(isCard) ? remove(...cards) : null;
}

/** The 104 characters used in links and saves. `readDeck` reads them back. */
export const formatDeck = (deck: Deck): string => deck.join('');
