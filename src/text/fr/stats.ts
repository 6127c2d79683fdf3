import type { statsText as english } from '../en/stats';
import { clock } from '../intl';
import { moves, number, percent, plural } from './format';
import { sourceName } from './games';

export const statsText: typeof english = {
  id: 'stats',
  title: 'Statistiques',
  played: 'Parties',
  wins: 'Victoires',
  winRate: 'Réussite',
  bestScore: 'Meilleur score',
  bestTime: 'Meilleur temps',
  fewestMoves: 'Minimum de coups',
  streak: 'Série en cours',
  longestStreak: 'Meilleure série',
  stars: 'Étoiles',
  cleanWins: 'Victoires sans indice ni annulation',
  winnable: 'Victoires sur donnes gagnables',
  noFigure: '–',
  number,
  percent,
  time: clock,
  outOf: (part, whole) => `${number(part)} sur ${number(whole)}`,
  byLevel: 'Victoires par niveau',
  levelNote: 'Les niveaux viennent de joueurs simulés, et non d’êtres humains.',
  overPar: 'Coups au-dessus du par',
  parNote:
    'Victoires sans indice. Le par est le minimum de coups pour gagner la donne ou, faute de preuve, le plus petit nombre connu.',
  over: (from, to) => {
    if (from === 0) return 'Par';
    return to === null ? `${number(from)} ou plus` : `${number(from)}–${number(to)}`;
  },
  recent: 'Parties récentes',
  noGames: 'Vos parties s’afficheront ici.',
  statuses: {
    atTable: 'En cours',
    playing: 'Inachevée',
    left: 'Quittée pour une autre donne',
    dropped: 'Quittée',
    stuck: 'Bloquée',
    watched: 'Gagnée après avoir vu la solution',
    won: 'Gagnée',
  },
  points: (score) => plural(score, { one: '# point', other: '# points' }),
  moves,
  playAgain: 'Rejouer',
  playAgainDeal: (source) => `Rejouer\u00a0: ${sourceName(source)}`,
  resume: 'Reprendre',
  resumeDeal: (source) => `Reprendre\u00a0: ${sourceName(source)}`,
  showAll: (games) => `Voir les ${number(games)}`,
  showFewer: 'Voir moins',
};
