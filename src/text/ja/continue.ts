import type { continueText as english } from '../en/continue';
import { clock } from '../intl';
import { number } from './format';

export const continueText: typeof english = {
  id: 'continue',
  title: 'つづきから',
  none: '中断中のゲームはありません。途中でやめたゲームはここに残ります。',
  atTable: 'プレイ中',
  moves: (moves) => `${number(moves)}手`,
  time: clock,
  more: 'もっと見る',
  limit: (most) => `中断中のゲームは、最近遊んだ${number(most)}件まで保存されます。`,
};
