import { valueOf } from '../../engine/cards';
import type { messageText as english } from '../en/messages';
import { theRank } from './cards';
import { capital, plural } from './format';

export const messageText: typeof english = {
  id: 'messages',
  dismiss: 'Cerrar aviso',
  wrongSum: (a, b) =>
    `${valueOf(a)} + ${valueOf(b)} son ${valueOf(a) + valueOf(b)}. Una pareja debe sumar 13.`,
  notNeighbours: (a, b) =>
    `${capital(theRank(a))} no va con ${theRank(b)}: los valores deben ser iguales o consecutivos.`,
  noTurn: 'El mazo se agotó.',
  deadEnd: 'Ninguna vuelta permite retirar más cartas.',
  goBack: 'Volver',
  goBackInFull: 'Volver a la última posición ganable',
  review: 'Analizar',
  nextDeal: 'Otro reparto',
  wentBack: (moves) =>
    plural(moves, {
      one: '# jugada atrás. Rehacer la repite.',
      other: '# jugadas atrás. Rehacer las repite.',
    }),
  undone: 'Jugada deshecha.',
  restarted: 'De vuelta al inicio. Deshacer recupera la partida.',
  leftUnfinished: 'Dejaste una partida sin terminar.',
  endedStreak: (streak) => `Se cortó una racha de ${streak}.`,
  redo: 'Rehacer',
  bringBack: 'Recuperarla',
  finding: 'Buscando un reparto ganable…',
  goingBack: 'Buscando la última posición ganable…',
  thinking: 'Pensando…',
};
