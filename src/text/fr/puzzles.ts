import { cardsOf } from '../../engine/moves';
import type { puzzleText as english } from '../en/puzzles';
import { cardNames, theCards } from './cards';
import { capital, number } from './format';
import { gameName } from './games';

export const puzzleText: typeof english = {
  id: 'puzzles',
  title: 'Énigmes',
  kind: 'Type d’énigme',
  today: 'Du jour',
  strengths: { gentle: 'Simple', tricky: 'Corsée', fiendish: 'Infernale' },
  own: (count) => (count > 0 ? `Perso (${number(count)})` : 'Perso'),
  making: 'Préparation d’une énigme…',
  failed: 'Impossible de préparer l’énigme.',
  retry: 'Réessayer',
  noneOwn: 'Quand vous perdez une partie sur un coup évitable, la position revient ici.',
  task: 'Un seul coup gagne. Trouvez-le. Il faut vider la pyramide, sans recyclage.',
  ownTask: (game) =>
    `Vous avez perdu à partir d’ici (${gameName(game)}). Trouvez un coup qui laisse la partie gagnable.`,
  solvedToday: 'Vous avez résolu l’énigme du jour. Une autre vous attend demain.',
  stock: 'Pioche, en partant du dessus',
  waste: 'Défausse, en partant du dessus',
  cards: (cards) => capital(cardNames(cards)),
  right: 'Exact.',
  answer: 'La réponse\u00a0:',
  wrong: 'Ce coup perd.',
  unsure: 'Le solveur n’a pas pu trancher pour ce coup. Essayez-en un autre.',
  whyNot: 'Pourquoi les autres coups perdent',
  move: (move) =>
    move.kind === 'remove'
      ? `Retirer ${theCards(cardsOf(move))}\u00a0:`
      : move.kind === 'turn'
        ? 'Piocher\u00a0:'
        : 'Recycler\u00a0:',
  showAnswer: 'Voir la réponse',
  next: 'Énigme suivante',
};
