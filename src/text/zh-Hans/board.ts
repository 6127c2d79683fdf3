import type { boardText as english } from '../en/board';
import { cardName, cardNames } from './cards';
import { number } from './format';

const cards = (count: number): string => (count === 0 ? '已空' : `剩${number(count)}张`);
const redeals = (left: number): string =>
  left === Infinity ? '无限重翻' : left === 0 ? '最后一轮' : `可重翻${number(left)}次`;

export const boardText: typeof english = {
  id: 'board',
  table: '牌桌',
  onBoard: (card, row, covers) =>
    `${cardName(card)}，第${row}行${covers.length > 0 ? `，被${cardNames(covers)}压住` : ''}`,
  onStock: (card) => `${cardName(card)}，牌库顶牌`,
  onWaste: (card, under) =>
    `${cardName(card)}，弃牌堆顶牌${under.length > 0 ? `，下面是${cardNames(under)}` : ''}`,
  onOneWaste: (card, waste) => `${cardName(card)}，${waste}号弃牌堆顶牌`,
  turnStock: (count, left) => `翻牌，牌库${cards(count)}，${redeals(left)}`,
  redealStock: (left) => `重翻，${redeals(left)}`,
  stockHolds: (count) => `牌库，${cards(count)}`,
  stock: '牌库',
  waste: '弃牌堆',
  wastes: '弃牌堆',
  turn: '翻牌',
  redeal: '重翻',
  redeals,
  points: (points) => `+${points}`,
};
