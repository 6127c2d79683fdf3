import type { boardText as english } from '../en/board';
import { cardName, coveredBy, theCards } from './cards';
import { plural } from './format';

const cards = (count: number): string =>
  count === 0 ? 'vazio' : plural(count, { one: '# carta', other: '# cartas' });
const redeals = (left: number): string =>
  left === Infinity
    ? 'Voltas sem fim'
    : left === 0
      ? 'Última volta'
      : plural(left, { one: '# volta extra', other: '# voltas extras' });

export const boardText: typeof english = {
  id: 'board',
  table: 'Mesa',
  onBoard: (card, row, covers) =>
    `${cardName(card)}, fileira ${row}${covers.length > 0 ? `, ${coveredBy(card, covers)}` : ''}`,
  onStock: (card) => `${cardName(card)}, topo do monte`,
  onWaste: (card, under) =>
    `${cardName(card)}, topo do descarte${under.length > 0 ? `, sobre ${theCards(under)}` : ''}`,
  onOneWaste: (card, waste) => `${cardName(card)}, topo do descarte ${waste}`,
  turnStock: (count, left) => `Virar do monte, ${cards(count)}, ${redeals(left).toLowerCase()}`,
  redealStock: (left) => `Reciclar, ${redeals(left).toLowerCase()}`,
  stockHolds: (count) => `Monte, ${cards(count)}`,
  stock: 'Monte',
  waste: 'Descarte',
  wastes: 'Descartes',
  turn: 'Virar',
  redeal: 'Reciclar',
  redeals,
  points: (points) => `+${points}`,
};
