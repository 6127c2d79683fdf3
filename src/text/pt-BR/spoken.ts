import type { spokenText as english } from '../en/spoken';
import { cardNames, coveredBy, theCard, theCards } from './cards';
import { capital } from './format';

export const spokenText: typeof english = {
  id: 'spoken',
  played: (move) =>
    move.kind === 'remove'
      ? `Você retirou ${theCards(move.cards)}.`
      : move.kind === 'turn'
        ? 'Você virou.'
        : 'Você reciclou.',
  freed: (cards) => `Agora ${cards.length > 1 ? 'livres' : 'livre'}: ${cardNames(cards)}.`,
  undone: (move) =>
    move.kind === 'remove'
      ? `Você devolveu ${theCards(move.cards)}.`
      : move.kind === 'turn'
        ? 'Virada desfeita.'
        : 'Reciclagem desfeita.',
  restartUndone: 'Reinício desfeito.',
  covered: (card, covers) => `${capital(theCard(card))} está ${coveredBy(card, covers)}.`,
  opened: (free) => `Cartas livres: ${cardNames(free)}.`,
  hinted: (cards) => `Dica: ${cardNames(cards)}.`,
  soundOn: 'Som ligado.',
  soundOff: 'Som desligado.',
  won: (score) => `Partida ganha, com ${score} pontos.`,
  stuck: 'A partida travou.',
};
