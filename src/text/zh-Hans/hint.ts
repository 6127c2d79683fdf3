import type { Aim, Hint } from '../../coach/hint';
import type { Card } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import type { hintText as english } from '../en/hint';
import { rankNames } from './cards';
import { number } from './format';

const few = (cards: readonly Card[]): string =>
  cards.length > 2 ? `${number(cards.length)}张牌` : rankNames(cards);

function reach({ steps, redeals, cards, partner }: Extract<Aim, { kind: 'reach' }>): string {
  const goal =
    cards.length > 1
      ? `让${rankNames(cards)}碰头`
      : `找到${rankNames(cards)}${partner ? `来配${rankNames([partner])}` : ''}`;
  if (redeals === 0) return `翻牌${number(steps)}次，${goal}。`;
  if (steps === 1) return `重翻，${goal}。`;
  return `把牌库翻到下一轮（共${number(steps)}步），${goal}。`;
}

function advice(move: Move, aim: Aim): string {
  const action = `消除${rankNames(cardsOf(move))}`;
  switch (aim.kind) {
    case 'win':
      return `${action}即可获胜。`;
    case 'frees':
      return `${action}，可以露出${few(aim.cards)}。`;
    case 'brings':
      return `${action}，会出现接下来要用的${rankNames(aim.cards)}。`;
    case 'loosens':
      return `${action}，离露出${few(aim.cards)}更近一步。`;
    case 'clears':
      return `${action}，减少牌阵中的牌。`;
    case 'empties':
      return `${action}，牌库和弃牌堆也必须清空。`;
    case 'thins':
      return `${action}，为牌库和弃牌堆中的其他牌让路。`;
    case 'reach':
      return reach(aim);
    case 'look':
      return move.kind === 'redeal' ? '重翻一轮，找找能配对的牌。' : '翻牌找找能配对的牌。';
  }
}

function sentence(hint: Hint): string {
  switch (hint.kind) {
    case 'sure':
      return advice(hint.move, hint.aim);
    case 'guess':
      return `不确定这样能否获胜。${advice(hint.move, hint.aim)}`;
    case 'lost':
      return '当前局面已经无解。';
    case 'dead-end':
      return '再翻几轮也无牌可消了。';
  }
}

export const hintText: typeof english = {
  id: 'hint',
  advice,
  hint: sentence,
};
