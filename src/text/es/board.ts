import type { boardText as english } from '../en/board';
import { cardName, coveredBy, theCards } from './cards';
import { plural } from './format';

const cards = (count: number): string =>
  count === 0 ? 'vacío' : plural(count, { one: '# carta', other: '# cartas' });
const redeals = (left: number): string =>
  left === Infinity
    ? 'Vueltas sin fin'
    : left === 0
      ? 'Última vuelta'
      : plural(left, { one: '# vuelta extra', other: '# vueltas extra' });

export const boardText: typeof english = {
  id: 'board',
  table: 'Mesa',
  onBoard: (card, row, covers) =>
    `${cardName(card)}, fila ${row}${covers.length > 0 ? `, ${coveredBy(card, covers)}` : ''}`,
  onStock: (card) => `${cardName(card)}, primera carta del mazo`,
  onWaste: (card, under) =>
    `${cardName(card)}, carta superior del descarte${under.length > 0 ? `, sobre ${theCards(under)}` : ''}`,
  onOneWaste: (card, waste) => `${cardName(card)}, carta superior del descarte ${waste}`,
  turnStock: (count, left) => `Robar del mazo, ${cards(count)}, ${redeals(left).toLowerCase()}`,
  redealStock: (left) => `Reciclar, ${redeals(left).toLowerCase()}`,
  stockHolds: (count) => `Mazo, ${cards(count)}`,
  stock: 'Mazo',
  waste: 'Descarte',
  wastes: 'Descartes',
  turn: 'Robar',
  redeal: 'Reciclar',
  redeals,
  points: (points) => `+${points}`,
};
