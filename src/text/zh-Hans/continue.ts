import type { continueText as english } from '../en/continue';
import { clock } from '../intl';
import { number } from './format';

export const continueText: typeof english = {
  id: 'continue',
  title: '继续游戏',
  none: '没有未完成的牌局。中途离开的牌局都会保留在这里。',
  atTable: '当前牌局',
  moves: (moves) => `${number(moves)}步`,
  time: clock,
  more: '显示更多',
  limit: (most) => `会保留最近玩过的${number(most)}个未完成牌局。`,
};
