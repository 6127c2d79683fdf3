import { cardsOf, type Move } from '../../engine/moves';
import type { reviewText as english } from '../en/review';
import { theCards, theRanks } from './cards';
import { moves, number, percent } from './format';

function doing(move: Move, name = theCards): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? 'piocher' : 'recycler';
  return `${cardsOf(move).length > 1 ? 'associer' : 'retirer'} ${name(cardsOf(move))}`;
}

export const reviewText: typeof english = {
  id: 'review',
  title: 'Analyse',
  finding: 'Résultat de l’analyse',
  working: 'Analyse de la partie…',
  unknown: 'Incertain\u00a0: le solveur n’a pas donné de réponse pour cette partie.',
  retry: 'Réessayer',
  alive: 'Cette partie est encore gagnable.',
  never: 'Cette donne n’a jamais été gagnable.',
  notFound: 'Le coup fatal reste incertain. Vous pouvez toujours annuler.',
  lostBy: (index, move) => `Le coup ${number(index + 1)} a été fatal\u00a0: ${doing(move)}.`,
  instead: (advice) => `Il y avait moyen de gagner. ${advice}`,
  wentBack: (steps) => `Recul de ${moves(steps)}. Le rouge perd, le bleu gagne.`,
  playOn: 'Reprendre de là',
  showStuck: 'Voir le blocage',
  showOwn: 'Voir vos coups',
  weighing: 'Erreur ou malchance\u00a0? Calcul en cours…',
  avoidable: 'C’était évitable.',
  unlucky: 'Vous ne pouviez pas le savoir.',
  allSeen: 'Vous aviez vu toutes les cartes à venir.',
  odds: ({ unseen, orders, played, other, otherMove }) =>
    `Les ${number(unseen)} cartes que vous n’aviez pas vues ont été distribuées dans ${number(orders)} ordres différents. La partie restait gagnable dans ${percent(played / orders)} des cas après votre coup, et dans ${percent(other / orders)} après le coup «\u00a0${doing(otherMove)}\u00a0».`,
  comesBack: 'Cette position reviendra dans «\u00a0Énigmes\u00a0».',
  par(played, par) {
    const first = `${moves(played)}\u00a0; ${par.proved ? 'le par' : 'le meilleur connu'} est de ${number(par.moves)}.`;
    if (played > par.moves) return `${first} Vous en avez joué ${number(played - par.moves)} de plus.`;
    return `${first} ${par.proved ? 'Impossible de faire mieux.' : 'Aucune séquence plus courte n’a été trouvée.'}`;
  },
  stars: (most) =>
    `Une étoile pour la victoire, une deuxième sans indice, et une troisième si, en plus, vous ne dépassez pas ${moves(most)}.`,
  watchShorter: 'Voir la séquence plus courte',
  step: 'Étape',
  count: (index, count) => `Coup ${number(index + 1)} sur ${number(count)}`,
  place: (index, count, move) =>
    `Coup ${number(index + 1)} sur ${number(count)}\u00a0: ${doing(move, theRanks)}`,
  end: (count) => `Fin, après ${moves(count)}`,
  previous: 'Précédent',
  next: 'Suivant',
  close: 'Fermer',
};
