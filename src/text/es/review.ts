import { cardsOf, type Move } from '../../engine/moves';
import type { reviewText as english } from '../en/review';
import { theCards, theRanks } from './cards';
import { number, percent, plural } from './format';

function doing(move: Move, name = theCards): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? 'robar del mazo' : 'reciclar';
  return `${cardsOf(move).length > 1 ? 'emparejar' : 'retirar'} ${name(cardsOf(move))}`;
}

const moves = (count: number): string => plural(count, { one: '# jugada', other: '# jugadas' });

export const reviewText: typeof english = {
  id: 'review',
  title: 'Análisis',
  finding: 'Resultado del análisis',
  working: 'Analizando la partida…',
  unknown: 'No se sabe: el solucionador no dio respuesta para esta partida.',
  retry: 'Reintentar',
  alive: 'Esta partida aún se puede ganar.',
  never: 'Este reparto era imposible de ganar.',
  notFound: 'No se sabe dónde se perdió la partida. Aún puedes deshacer.',
  lostBy: (index, move) => `La partida se perdió en la jugada ${number(index + 1)}, al ${doing(move)}.`,
  instead: (advice) => `Había una forma de ganar. ${advice}`,
  wentBack: (steps) => `${moves(steps)} atrás. La roja perdió; la azul gana.`,
  playOn: 'Seguir desde ahí',
  showStuck: 'Ver dónde se atasca',
  showOwn: 'Ver tus jugadas',
  weighing: '¿Error o mala suerte? Calculando…',
  avoidable: 'Se podía evitar.',
  unlucky: 'No podías saberlo.',
  allSeen: 'Ya habías visto todas las cartas que faltaban por salir.',
  odds: ({ unseen, orders, played, other, otherMove }) =>
    `Las ${number(unseen)} cartas que no habías visto se repartieron en ${number(orders)} órdenes distintos. Aún se podía ganar en el ${percent(played / orders)} de ellos tras tu jugada, y en el ${percent(other / orders)} tras ${doing(otherMove)}.`,
  comesBack: 'Esta posición aparecerá en Acertijos.',
  par(played, par) {
    const first = `${moves(played)}; ${par.proved ? 'el óptimo' : 'lo mejor conocido'} es ${number(par.moves)}.`;
    if (played > par.moves) return `${first} Hiciste ${number(played - par.moves)} de más.`;
    return `${first} ${par.proved ? 'Nadie puede hacerlo mejor.' : 'No se halló una secuencia más corta.'}`;
  },
  stars: (most) =>
    `Una estrella es por ganar; la segunda, por no usar pistas, y la tercera, por no pasar además de ${moves(most)}.`,
  watchShorter: 'Ver la secuencia más corta',
  step: 'Paso',
  count: (index, count) => `Jugada ${number(index + 1)} de ${number(count)}`,
  place: (index, count, move) => `Jugada ${number(index + 1)} de ${number(count)}: ${doing(move, theRanks)}`,
  end: (count) => `Final, tras ${moves(count)}`,
  previous: 'Anterior',
  next: 'Siguiente',
  close: 'Cerrar',
};
