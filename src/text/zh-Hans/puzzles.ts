import { cardsOf } from '../../engine/moves';
import type { puzzleText as english } from '../en/puzzles';
import { cardNames } from './cards';
import { number } from './format';
import { gameName } from './games';

export const puzzleText: typeof english = {
  id: 'puzzles',
  title: '残局',
  kind: '残局类型',
  today: '今日',
  strengths: { gentle: '入门', tricky: '进阶', fiendish: '烧脑' },
  own: (count) => (count > 0 ? `错题（${number(count)}）` : '错题'),
  making: '正在布置残局…',
  failed: '无法布置残局。',
  retry: '重试',
  noneOwn: '如果你因一步本可避免的失误而输掉，那个局面就会出现在这里。',
  task: '只有一种走法能赢，把它找出来。必须清空金字塔，且不能重翻。',
  ownTask: (game) => `你在${gameName(game)}中就是从这里输掉的。请找出仍能获胜的一步。`,
  solvedToday: '今天的残局已经解开，明天还有新的。',
  stock: '牌库（按翻出顺序）',
  waste: '弃牌堆（顶牌在前）',
  cards: cardNames,
  right: '答对了！',
  answer: '答案：',
  wrong: '这样走会输。',
  unsure: '求解器无法判定这一步，请试试别的走法。',
  whyNot: '其他走法为什么会输',
  move: (move) =>
    move.kind === 'remove' ? `消除${cardNames(cardsOf(move))}：` : move.kind === 'turn' ? '翻牌：' : '重翻：',
  showAnswer: '查看答案',
  next: '下一题',
};
