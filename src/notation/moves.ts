import { isCard } from '../engine/cards';
import { REDEAL, TURN, remove, type Move } from '../engine/moves';

export const formatMove = (move: Move): string => (move.kind === 'remove' ? move.cards.join('+') : move.kind);

/** `turn`, `redeal`, `Kd` or `6c+7s`; null for anything else. */
export function parseMove(text: string): Move | null {
  if (text === 'turn') return TURN;
  if (text === 'redeal') return REDEAL;
  const cards = text.split('+');
  return cards.length <= 2 && cards.every(isCard) ? remove(...cards) : null;
}
