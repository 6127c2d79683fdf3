import { cardsOf, type Move } from '../../engine/moves';
import type { reviewText as english } from '../en/review';
import { cardNames, rankNames } from './cards';
import { number, percent } from './format';

function doing(move: Move, name = cardNames): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? '翻牌' : '重翻';
  return `消除${name(cardsOf(move))}`;
}

export const reviewText: typeof english = {
  id: 'review',
  title: '复盘',
  finding: '复盘结果',
  working: '正在复盘…',
  unknown: '无法确定：求解器未能给出本局的结论。',
  retry: '重试',
  alive: '本局仍然有解。',
  never: '这个牌局从一开始就无解。',
  notFound: '无法确定本局输在哪一步。你仍然可以撤销。',
  lostBy: (index, move) => `败着是第${number(index + 1)}步：${doing(move)}。`,
  instead: (advice) => `当时还有办法获胜。${advice}`,
  wentBack: (steps) => `已回退${number(steps)}步。红色是败着，蓝色能获胜。`,
  playOn: '从那里继续',
  showStuck: '看看卡在哪里',
  showOwn: '查看我的走法',

  weighing: '是失误还是运气不好？分析中…',
  avoidable: '这本可以避免。',
  unlucky: '当时你无从得知。',
  allSeen: '后面要出的牌，你当时都已见过。',
  odds: ({ unseen, orders, played, other, otherMove }) =>
    `把你当时没见过的${number(unseen)}张牌按${number(orders)}种不同顺序试发：按你的走法，其中${percent(played / orders)}仍然有解；改为${doing(otherMove)}，则有${percent(other / orders)}。`,
  comesBack: '这个局面会收入“残局”。',

  par(played, par) {
    const first = `用了${number(played)}步，${par.proved ? '最优' : '已知最优'}为${number(par.moves)}步。`;
    if (played > par.moves) return `${first}你多走了${number(played - par.moves)}步。`;
    return `${first}${par.proved ? '不可能更少了。' : '未找到更短的解法。'}`;
  },
  stars: (most) => `获胜得一颗星，未用提示得第二颗，若同时不超过${number(most)}步则得第三颗。`,
  watchShorter: '观看更短的解法',

  step: '步骤',
  count: (index, count) => `第${number(index + 1)}/${number(count)}步`,
  place: (index, count, move) => `第${number(index + 1)}步，共${number(count)}步：${doing(move, rankNames)}`,
  end: (count) => `结束，共${number(count)}步`,
  previous: '上一步',
  next: '下一步',
  close: '关闭',
};
