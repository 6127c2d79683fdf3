import type { spokenText as english } from '../en/spoken';
import { cardNames, coveredBy, theCard, theCards } from './cards';
import { capital } from './format';

export const spokenText: typeof english = {
  id: 'spoken',
  played: (move) =>
    move.kind === 'remove'
      ? `Retiraste ${theCards(move.cards)}.`
      : move.kind === 'turn'
        ? 'Robaste.'
        : 'Reciclaste.',
  freed: (cards) => `${cards.length > 1 ? 'Quedan libres' : 'Queda libre'}: ${cardNames(cards)}.`,
  undone: (move) =>
    move.kind === 'remove'
      ? `Devolviste ${theCards(move.cards)}.`
      : move.kind === 'turn'
        ? 'Robo deshecho.'
        : 'Reciclaje deshecho.',
  restartUndone: 'Reinicio deshecho.',
  covered: (card, covers) => `${capital(theCard(card))} está ${coveredBy(card, covers)}.`,
  opened: (free) => `Cartas libres: ${cardNames(free)}.`,
  hinted: (cards) => `Pista: ${cardNames(cards)}.`,
  soundOn: 'Sonido activado.',
  soundOff: 'Sonido desactivado.',
  won: (score) => `Partida ganada, con ${score} puntos.`,
  stuck: 'La partida está atascada.',
};
