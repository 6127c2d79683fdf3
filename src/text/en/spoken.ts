/** What a screen reader is told: once, and briefly. */
import type { Card } from '../../engine/cards';
import type { Move } from '../../engine/moves';
import { cardName, cardNames } from './cards';

export const spokenText = {
  id: 'spoken',
  played: (move: Move): string =>
    move.kind === 'remove'
      ? `Removed ${cardNames(move.cards)}.`
      : move.kind === 'turn'
        ? 'Turned.'
        : 'Redealt.',
  freed: (cards: readonly Card[]): string => `Now free: ${cardNames(cards)}.`,
  undone: (move: Move): string =>
    move.kind === 'remove'
      ? `Put back ${cardNames(move.cards)}.`
      : move.kind === 'turn'
        ? 'Undid turning the stock.'
        : 'Undid redealing.',
  restartUndone: 'Restart undone.',
  covered: (card: Card, covers: readonly Card[]): string =>
    `${cardName(card)} is covered by ${cardNames(covers)}.`,
  opened: (free: readonly Card[]): string => `Free cards: ${cardNames(free)}.`,
  hinted: (cards: readonly Card[]): string => `Hint: ${cardNames(cards)}.`,
  soundOn: 'Sound on.',
  soundOff: 'Sound off.',
  // Worded unlike the end panel's headings, which must each be in the page once.
  won: (score: number): string => `The game is won, with ${score} points.`,
  stuck: 'The game is stuck.',
};
