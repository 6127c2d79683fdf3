import type { Aim } from '../../coach/hint';
import type { Card } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import type { hintText as english } from '../en/hint';
import { theRank, theRanks } from './cards';
import { number, plural } from './format';

const take = (cards: readonly Card[]): string =>
  `${cards.length > 1 ? 'Associez' : 'Retirez'} ${theRanks(cards)}`;
const few = (cards: readonly Card[]): string =>
  cards.length > 2 ? `${number(cards.length)} cartes` : theRanks(cards);

function reach({ steps, redeals, cards, partner }: Extract<Aim, { kind: 'reach' }>): string {
  const goal =
    cards.length > 1
      ? `réunir ${theRanks(cards)}`
      : `atteindre ${theRanks(cards)}${partner ? `, qui va avec ${theRank(partner)}` : ''}`;
  if (redeals === 0) return `Piochez ${plural(steps, { one: 'une fois', other: '# fois' })} pour ${goal}.`;
  if (steps === 1) return `Recyclez pour ${goal}.`;
  return `Faites le tour de la pioche (${number(steps)} coups) pour ${goal}.`;
}

function advice(move: Move, aim: Aim): string {
  const action = take(cardsOf(move));
  switch (aim.kind) {
    case 'win':
      return `${action} pour gagner.`;
    case 'frees':
      return `${action}\u00a0: cela libère ${few(aim.cards)}.`;
    case 'brings':
      return `${action}\u00a0: cela découvre ${theRanks(aim.cards)}, à jouer ensuite.`;
    case 'loosens':
      return `${action}\u00a0: cela aide à libérer ${few(aim.cards)}.`;
    case 'clears':
      return `${action}\u00a0: cela allège le tableau.`;
    case 'empties':
      return `${action}\u00a0: il faut aussi vider les piles.`;
    case 'thins':
      return `${action}\u00a0: cela donne accès à d’autres cartes des piles.`;
    case 'reach':
      return reach(aim);
    case 'look':
      return move.kind === 'redeal'
        ? 'Recyclez pour chercher une paire.'
        : 'Piochez pour chercher une paire.';
  }
}

export const hintText: typeof english = {
  id: 'hint',
  advice,
  hint(hint) {
    switch (hint.kind) {
      case 'sure':
        return advice(hint.move, hint.aim);
      case 'guess':
        return `Victoire incertaine. ${advice(hint.move, hint.aim)}`;
      case 'lost':
        return 'À ce stade, la partie n’est pas gagnable.';
      case 'dead-end':
        return 'Aucun tour ne peut plus retirer de carte.';
    }
  },
};
