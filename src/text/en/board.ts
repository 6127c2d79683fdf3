import type { Card } from '../../engine/cards';
import { cardName, cardNames } from './cards';
import { plural } from './format';

const cards = (count: number): string =>
  count === 0 ? 'empty' : plural(count, { one: '# card', other: '# cards' });
const redeals = (left: number): string =>
  left === Infinity
    ? 'Endless redeals'
    : left === 0
      ? 'Last pass'
      : plural(left, { one: '# redeal left', other: '# redeals left' });

export const boardText = {
  id: 'board',
  table: 'Table',
  // The name of a card's button starts with the card. A list formatter would hold up the first frame.
  onBoard: (card: Card, row: number, covers: readonly Card[]): string =>
    `${cardName(card)}, row ${row}${covers.length > 0 ? `, covered by ${covers.map(cardName).join(' and ')}` : ''}`,
  onStock: (card: Card): string => `${cardName(card)}, top of the stock`,
  onWaste: (card: Card, under: readonly Card[]): string =>
    `${cardName(card)}, top of the waste${under.length > 0 ? `, over ${cardNames(under)}` : ''}`,
  onOneWaste: (card: Card, waste: number): string => `${cardName(card)}, top of waste ${waste}`,
  turnStock: (count: number, left: number): string =>
    `Turn stock, ${cards(count)}, ${redeals(left).toLowerCase()}`,
  redealStock: (left: number): string => `Redeal, ${redeals(left).toLowerCase()}`,
  stockHolds: (count: number): string => `Stock, ${cards(count)}`,
  // These must fit on or under a card.
  stock: 'Stock',
  waste: 'Waste',
  wastes: 'Wastes',
  turn: 'Turn',
  redeal: 'Redeal',
  redeals,
  points: (points: number): string => `+${points}`,
};
