import type { spokenText as english } from '../en/spoken';
import { cardName, cardNames } from './cards';

export const spokenText: typeof english = {
  id: 'spoken',
  played: (move) =>
    move.kind === 'remove'
      ? `${cardNames(move.cards)} entfernt.`
      : move.kind === 'turn'
        ? 'Gezogen.'
        : 'Gewendet.',
  freed: (cards) => `Jetzt frei: ${cardNames(cards)}.`,
  undone: (move) =>
    move.kind === 'remove'
      ? `${cardNames(move.cards)} zurückgelegt.`
      : move.kind === 'turn'
        ? 'Ziehen zurückgenommen.'
        : 'Wenden zurückgenommen.',
  restartUndone: 'Neustart zurückgenommen.',
  covered: (card, covers) => `${cardName(card)} ist blockiert durch ${cardNames(covers)}.`,
  opened: (free) => `Freie Karten: ${cardNames(free)}.`,
  hinted: (cards) => `Tipp: ${cardNames(cards)}.`,
  soundOn: 'Ton an.',
  soundOff: 'Ton aus.',
  won: (score) => `Sieg mit ${score} Punkten.`,
  stuck: 'Die Partie sitzt fest.',
};
