import { valueOf } from '../../engine/cards';
import type { messageText as english } from '../en/messages';
import { theRank } from './cards';
import { capital, plural } from './format';

export const messageText: typeof english = {
  id: 'messages',
  dismiss: 'Masquer',
  wrongSum: (a, b) =>
    `${valueOf(a)} + ${valueOf(b)} font ${valueOf(a) + valueOf(b)}. Une paire doit faire 13.`,
  notNeighbours: (a, b) =>
    `${capital(theRank(a))} ne va pas avec ${theRank(b)}\u00a0: il faut des valeurs égales ou voisines.`,
  noTurn: 'La pioche est épuisée.',
  deadEnd: 'Aucun tour ne peut plus retirer de carte.',
  goBack: 'Revenir',
  goBackInFull: 'Revenir à la dernière position gagnable',
  review: 'Analyse',
  nextDeal: 'Autre donne',
  wentBack: (moves) =>
    plural(moves, {
      one: '# coup annulé. Rétablir le rejoue.',
      other: '# coups annulés. Rétablir les rejoue.',
    }),
  undone: 'Coup annulé.',
  restarted: 'Retour au début. Annuler restaure la partie.',
  leftUnfinished: 'Vous avez laissé une partie inachevée.',
  endedStreak: (streak) => `Votre série de ${streak} s’arrête là.`,
  redo: 'Rétablir',
  bringBack: 'Reprendre',
  finding: 'Recherche d’une donne gagnable…',
  goingBack: 'Recherche de la dernière position gagnable…',
  thinking: 'Réflexion…',
};
