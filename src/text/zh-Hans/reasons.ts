import type { Reason } from '../../coach/reasons/reason';
import { rankOf, type Card } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import type { reasonText as english } from '../en/reasons';
import { cardName, cardNames, rankName } from './cards';
import { and, number } from './format';

type Of<Kind> = Extract<Reason, { kind: Kind }>;

/** In words, since `3张7` reads badly. */
const count = (cards: readonly Card[]): string =>
  `${['零', '一', '两', '三', '四'][cards.length] ?? number(cards.length)}张`;

/** `7` where the cards share a rank, and else a word that covers them all. */
function noun(cards: readonly Card[], mixed = '配对牌'): string {
  const [rank, other] = new Set(cards.map(rankOf));
  return !rank || other ? mixed : rankName(rank);
}

function whereTheyLie({ under, over }: Of<'stranded'>): string {
  const place = over.length === 0 ? '被它压着' : under.length === 0 ? '压着它' : '不是压着它，就是被它压着';
  return `${noun([...under, ...over])}${place}`;
}

/** The state of things, with no word of the move that led to it. It may say only what `reason` proves. */
function state(reason: Reason): string {
  switch (reason.kind) {
    case 'stranded':
      return reason.under.length + reason.over.length === 0
        ? `${cardName(reason.card)}已经没有配对牌了`
        : `${cardName(reason.card)}无法配对：剩下的${whereTheyLie(reason)}`;
    case 'short':
      return `${count(reason.cards)}${noun(reason.cards, '牌')}各需一张配对牌，而能配上的只有${count(reason.partners)}${noun(reason.partners, '')}`;
    case 'deadlock':
      return `${cardNames(reason.cards)}互相卡住了：其中每张牌的配对牌，都被另一张压着`;
    case 'buried':
      return reason.cards.length === 1
        ? `${cardName(reason.cards[0]!)}在弃牌堆之外已没有配对牌，而不能重翻时，弃牌堆中的两张牌无法配对`
        : `弃牌堆中的${count(reason.cards)}牌在堆外只有${count(reason.partners)}配对牌，而不能重翻时，弃牌堆中的两张牌无法配对`;
    case 'odd':
      return `${rankName(reason.from)}${reason.from === reason.to ? '' : `到${rankName(reason.to)}的牌`}剩下奇数张，又没有相邻点数的牌来配最后一张`;
    case 'tangle':
      return `牌阵中的${and(reason.ranks.map(rankName))}互相挡路：无论按什么顺序走，都无法全部消除`;
    case 'unreachable':
      return `${cardName(reason.card)}永远无法消除：无论怎么走，它都不能与配对牌同时可用`;
    case 'late':
      return `所需的牌出现顺序不对：要获胜，牌库还得多翻${reason.more > 1 ? '几' : '一'}轮才行`;
    case 'out-of-step':
      return '所需的牌翻不到顶上：如果每次只翻一张，就能获胜';
    case 'stuck':
      return `${reason.proved ? '' : '已找到的'}最佳走法也会在剩${number(reason.cards.length)}张牌时无牌可走`;
  }
}

function lastPartner(reason: Of<'stranded'>, spent: Card): string {
  const loss = `那张${rankName(rankOf(spent))}是最后一张能与${cardName(reason.card)}配对的牌`;
  return reason.under.length + reason.over.length === 0
    ? `${loss}。`
    : `${loss}；其余的${whereTheyLie(reason)}。`;
}

function after(move: Move): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? '这次翻牌后' : '这次重翻后';
  return cardsOf(move).length > 1 ? '消除这一对后' : '消除这张牌后';
}

export const reasonText: typeof english = {
  id: 'reasons',
  cost(reason, move) {
    const spent = reason.kind === 'stranded' && reason.spent;
    return spent ? lastPartner(reason, spent) : `${after(move)}，${state(reason)}。`;
  },
  never: (reason) => `${state(reason)}。`,
};
