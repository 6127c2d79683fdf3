import type { Aim, Hint } from '../../coach/hint';
import type { Card } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import type { hintText as english } from '../en/hint';
import { rankNames } from './cards';
import { number } from './format';

const few = (cards: readonly Card[]): string =>
  cards.length > 2 ? `${number(cards.length)}枚` : rankNames(cards);

function reach({ steps, redeals, cards, partner }: Extract<Aim, { kind: 'reach' }>): string {
  const goal =
    cards.length > 1
      ? `${rankNames(cards)}をそろえましょう`
      : `${partner ? `${rankNames([partner])}の相手の` : ''}${rankNames(cards)}を出しましょう`;
  if (redeals === 0) return `${number(steps)}回めくって、${goal}。`;
  if (steps === 1) return `めくり直して、${goal}。`;
  return `山札を次の周まで進めて（${number(steps)}手）、${goal}。`;
}

function advice(move: Move, aim: Aim): string {
  const cards = rankNames(cardsOf(move));
  switch (aim.kind) {
    case 'win':
      return `${cards}を取ればクリアです。`;
    case 'frees':
      return `${cards}を取ると、${few(aim.cards)}がフリーになります。`;
    case 'brings':
      return `${cards}を取ると、次に必要な${rankNames(aim.cards)}が出ます。`;
    case 'loosens':
      return `${cards}を取ると、${few(aim.cards)}がフリーに近づきます。`;
    case 'clears':
      return `${cards}を取って、場札を減らしましょう。`;
    case 'empties':
      return `${cards}を取りましょう。山札と捨て札も残せません。`;
    case 'thins':
      return `${cards}を取ると、山札や捨て札のほかのカードに届きます。`;
    case 'reach':
      return reach(aim);
    case 'look':
      return move.kind === 'redeal'
        ? 'めくり直してペアを探しましょう。'
        : '山札をめくってペアを探しましょう。';
  }
}

function sentence(hint: Hint): string {
  switch (hint.kind) {
    case 'sure':
      return advice(hint.move, hint.aim);
    case 'guess':
      return `クリアできるかは不明です。${advice(hint.move, hint.aim)}`;
    case 'lost':
      return 'この局面からはクリアできません。';
    case 'dead-end':
      return '何周しても、もう取れません。';
  }
}

export const hintText: typeof english = {
  id: 'hint',
  advice,
  hint: sentence,
};
