import type { boardText as english } from '../en/board';
import { cardName, cardNames } from './cards';
import { number } from './format';

const cards = (count: number): string => (count === 0 ? 'なし' : `${number(count)}枚`);
const redeals = (left: number): string =>
  left === Infinity ? '何周でも' : left === 0 ? '最後の周' : `あと${number(left)}周`;

export const boardText: typeof english = {
  id: 'board',
  table: 'テーブル',
  onBoard: (card, row, covers) =>
    `${cardName(card)}、${row}段目${covers.length > 0 ? `、${cardNames(covers)}の下` : ''}`,
  onStock: (card) => `${cardName(card)}、山札の一番上`,
  onWaste: (card, under) =>
    `${cardName(card)}、捨て札の一番上${under.length > 0 ? `、その下は${cardNames(under)}` : ''}`,
  onOneWaste: (card, waste) => `${cardName(card)}、捨て札${waste}の一番上`,
  turnStock: (count, left) => `山札をめくる、残り${cards(count)}、${redeals(left)}`,
  redealStock: (left) => `もう1周めくり直す、${redeals(left)}`,
  stockHolds: (count) => `山札、残り${cards(count)}`,
  stock: '山札',
  waste: '捨て札',
  wastes: '捨て札',
  turn: 'めくる',
  redeal: 'もう1周',
  redeals,
  points: (points) => `+${points}`,
};
