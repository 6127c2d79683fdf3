import type { endText as english } from '../en/end';
import { plural } from './format';
import { gameText } from './games';

export const endText: typeof english = {
  id: 'end',
  result: 'Resultado',
  won: '¡Ganaste!',
  stuck: 'No quedan jugadas',
  watched: 'Viste la solución: cuenta como jugada, no ganada.',
  streak: (wins) => `Ya van ${wins} seguidas.`,
  dailyStreak: (days) => `Racha diaria: ${plural(days, { one: '# día', other: '# días' })}.`,
  points: 'puntos',
  moves: 'jugadas',
  time: 'de juego',
  par: 'óptimo',
  bestKnown: 'mejor conocido',
  newBest: 'Récord',
  cardsShort: (cards) => plural(cards, { one: 'A # carta de ganar.', other: 'A # cartas de ganar.' }),
  noChoice: 'Ninguna decisión tuya lo habría cambiado.',
  neverWinnable: 'Este reparto era imposible de ganar.',
  goBack: 'Volver a la última posición ganable',
  nextDeal: 'Otro reparto',
  resume: 'Volver a tu partida',
  review: 'Analizar',
  tryLevel: (level) => `Probar nivel ${gameText.levels[level]}`,
};
