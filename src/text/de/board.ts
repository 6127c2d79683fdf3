import type { boardText as english } from '../en/board';
import { cardName, cardNames } from './cards';
import { number, plural } from './format';

const cards = (count: number): string =>
  count === 0 ? 'leer' : plural(count, { one: '# Karte', other: '# Karten' });
const spokenRedeals = (left: number): string =>
  left === Infinity ? 'endlos wenden' : left === 0 ? 'letzte Runde' : `noch ${number(left)}-mal wenden`;

export const boardText: typeof english = {
  id: 'board',
  table: 'Tisch',
  onBoard: (card, row, covers) =>
    `${cardName(card)}, Reihe ${row}${covers.length > 0 ? `, blockiert durch ${cardNames(covers)}` : ''}`,
  onStock: (card) => `${cardName(card)}, oben auf dem Stapel`,
  onWaste: (card, under) =>
    `${cardName(card)}, oben auf der Ablage${under.length > 0 ? `, darunter ${cardNames(under)}` : ''}`,
  onOneWaste: (card, waste) => `${cardName(card)}, oben auf Ablage ${waste}`,
  turnStock: (count, left) => `Vom Stapel ziehen, ${cards(count)}, ${spokenRedeals(left)}`,
  redealStock: (left) => `Ablage wenden, ${spokenRedeals(left)}`,
  stockHolds: (count) => `Stapel, ${cards(count)}`,
  stock: 'Stapel',
  waste: 'Ablage',
  wastes: 'Ablagen',
  turn: 'Ziehen',
  redeal: 'Wenden',
  redeals: (left) =>
    left === Infinity ? 'Endlos wenden' : left === 0 ? 'Letzte Runde' : `Noch ${number(left)}× wenden`,
  points: (points) => `+${points}`,
};
