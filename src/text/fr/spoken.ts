import { rankOf } from '../../engine/cards';
import type { spokenText as english } from '../en/spoken';
import { agree, cardNames, theCard, theCards } from './cards';
import { capital } from './format';

export const spokenText: typeof english = {
  id: 'spoken',
  played: (move) =>
    move.kind === 'remove'
      ? `Vous retirez ${theCards(move.cards)}.`
      : move.kind === 'turn'
        ? 'Vous piochez.'
        : 'Vous recyclez.',
  freed: (cards) => `Désormais ${cards.length > 1 ? 'libres' : 'libre'}\u00a0: ${cardNames(cards)}.`,
  undone: (move) =>
    move.kind === 'remove'
      ? `Vous remettez ${theCards(move.cards)}.`
      : move.kind === 'turn'
        ? 'Coup de pioche annulé.'
        : 'Recyclage annulé.',
  restartUndone: 'Retour au début annulé.',
  covered: (card, covers) =>
    `${capital(theCard(card))} est ${agree(rankOf(card), 'couvert', 'couverte')} par ${theCards(covers)}.`,
  opened: (free) => `Cartes libres\u00a0: ${cardNames(free)}.`,
  hinted: (cards) => `Indice\u00a0: ${cardNames(cards)}.`,
  soundOn: 'Son activé.',
  soundOff: 'Son coupé.',
  won: (score) => `Victoire, avec ${score} points.`,
  stuck: 'La partie est bloquée.',
};
