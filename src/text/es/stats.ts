import type { statsText as english } from '../en/stats';
import { clock } from '../intl';
import { number, percent, plural } from './format';
import { sourceName } from './games';

export const statsText: typeof english = {
  id: 'stats',
  title: 'Estadísticas',
  played: 'Partidas',
  wins: 'Victorias',
  winRate: '% de victorias',
  bestScore: 'Más puntos',
  bestTime: 'Mejor tiempo',
  fewestMoves: 'Menos jugadas',
  streak: 'Racha actual',
  longestStreak: 'Mejor racha',
  stars: 'Estrellas',
  cleanWins: 'Victorias sin pistas ni deshacer',
  winnable: 'Victorias en repartos ganables',
  noFigure: '–',
  number,
  percent,
  time: clock,
  outOf: (part, whole) => `${number(part)} de ${number(whole)}`,
  byLevel: 'Victorias por nivel',
  levelNote: 'Los niveles proceden de jugadores simulados, no de personas.',
  overPar: 'Jugadas sobre el óptimo',
  parNote:
    'Victorias sin pistas. El óptimo es el menor número de jugadas con que se gana el reparto o, si no está demostrado, el menor conocido.',
  over: (from, to) => {
    if (from === 0) return 'Óptimo';
    return to === null ? `${number(from)} o más` : `${number(from)}–${number(to)}`;
  },
  recent: 'Partidas recientes',
  noGames: 'Tus partidas aparecerán aquí.',
  statuses: {
    atTable: 'En juego',
    playing: 'Sin terminar',
    left: 'Dejada por otro reparto',
    dropped: 'Abandonada',
    stuck: 'Atascada',
    watched: 'Ganada tras ver la solución',
    won: 'Ganada',
  },
  points: (score) => plural(score, { one: '# punto', other: '# puntos' }),
  moves: (moves) => plural(moves, { one: '# jugada', other: '# jugadas' }),
  playAgain: 'Repetir',
  playAgainDeal: (source) => `Repetir: ${sourceName(source)}`,
  resume: 'Continuar',
  resumeDeal: (source) => `Continuar: ${sourceName(source)}`,
  showAll: (games) => `Ver las ${number(games)}`,
  showFewer: 'Ver menos',
};
