import type { endText as english } from '../en/end';
import { plural } from './format';
import { gameText } from './games';

export const endText: typeof english = {
  id: 'end',
  result: 'Résultat',
  won: 'Gagné\u00a0!',
  stuck: 'Plus aucun coup',
  watched: 'Solution vue\u00a0: la partie compte comme jouée, non gagnée.',
  streak: (wins) => `Cela fait ${wins} d’affilée.`,
  dailyStreak: (days) => `Série de défis\u00a0: ${plural(days, { one: '# jour', other: '# jours' })}.`,
  points: 'points',
  moves: 'coups',
  time: 'au chrono',
  par: 'par',
  bestKnown: 'meilleur connu',
  newBest: 'Record battu',
  cardsShort: (cards) =>
    plural(cards, { one: 'À # carte de la victoire.', other: 'À # cartes de la victoire.' }),
  noChoice: 'Aucun de vos choix n’y aurait rien changé.',
  neverWinnable: 'Cette donne n’a jamais été gagnable.',
  goBack: 'Dernière position gagnable',
  nextDeal: 'Donne suivante',
  resume: 'Retour à votre partie',
  review: 'Analyse',
  tryLevel: (level) => `Essayer en ${gameText.levels[level]}`,
};
