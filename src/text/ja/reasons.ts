import type { Reason } from '../../coach/reasons/reason';
import { rankOf, type Card } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import type { reasonText as english } from '../en/reasons';
import { rankName, shortName, shortNames } from './cards';
import { and, number } from './format';

type Of<Kind> = Extract<Reason, { kind: Kind }>;

/** `7` where the cards share a rank, and else a word that covers them all. */
function noun(cards: readonly Card[], mixed = '相手'): string {
  const [rank, other] = new Set(cards.map(rankOf));
  return !rank || other ? mixed : rankName(rank);
}

function whereTheyLie({ under, over }: Of<'stranded'>): string {
  const place = over.length === 0 ? '下' : under.length === 0 ? '上' : '上か下';
  return `${noun([...under, ...over])}は、その${place}に重なっています`;
}

/** The state of things, with no word of the move that led to it. It may say only what `reason` proves. */
function state(reason: Reason): string {
  switch (reason.kind) {
    case 'stranded':
      return reason.under.length + reason.over.length === 0
        ? `${shortName(reason.card)}の相手が残っていません`
        : `${shortName(reason.card)}はどの相手とも組めません。残りの${whereTheyLie(reason)}`;
    case 'short':
      return `${reason.cards.length}枚の${noun(reason.cards, 'カード')}それぞれに相手が必要ですが、組める${noun(reason.partners)}は${reason.partners.length > 0 ? `${reason.partners.length}枚しか` : ''}ありません`;
    case 'deadlock':
      return `${shortNames(reason.cards)}が互いをふさいでいます。どのカードの相手も、このうちの別のカードの下にあります`;
    case 'buried':
      return reason.cards.length === 1
        ? `${shortName(reason.cards[0]!)}の相手が捨て札の外に残っていません。めくり直しがないと、捨て札どうしは組めません`
        : `捨て札の${reason.cards.length}枚に対し、捨て札の外の相手は${reason.partners.length > 0 ? `${reason.partners.length}枚しか` : ''}ありません。めくり直しがないと、捨て札どうしは組めません`;
    case 'odd':
      return `${rankName(reason.from)}${reason.from === reason.to ? '' : `～${rankName(reason.to)}のカード`}が奇数枚残り、最後の1枚と組める隣の数字がありません`;
    case 'tangle':
      return `場の${and(reason.ranks.map(rankName))}が互いをふさいでいます。どの順番で進めても、すべては取れません`;
    case 'unreachable':
      return `${shortName(reason.card)}は取れません。どう進めても、相手と同時にフリーになることがありません`;
    case 'late':
      return `必要なカードの出る順番が合いません。山札をあと${reason.more > 1 ? '何周か' : '1周'}多くめくれれば、クリアできました`;
    case 'out-of-step':
      return '必要なカードが一番上に出てきません。1枚ずつめくるルールならクリアできます';
    case 'stuck':
      return `${reason.proved ? '' : '見つかった中で'}最善の手順でも、${number(reason.cards.length)}枚を残して手詰まりになります`;
  }
}

function lastPartner(reason: Of<'stranded'>, spent: Card): string {
  const loss = `その${rankName(rankOf(spent))}は、${shortName(reason.card)}と組める最後の1枚でした。`;
  return reason.under.length + reason.over.length === 0 ? loss : `${loss}ほかの${whereTheyLie(reason)}。`;
}

function after(move: Move): string {
  if (move.kind !== 'remove') return move.kind === 'turn' ? 'そこでめくると' : 'そこでめくり直すと';
  return cardsOf(move).length > 1 ? 'そのペアを取ると' : 'そのカードを取ると';
}

export const reasonText: typeof english = {
  id: 'reasons',
  cost(reason, move) {
    const spent = reason.kind === 'stranded' && reason.spent;
    return spent ? lastPartner(reason, spent) : `${after(move)}、${state(reason)}。`;
  },
  never: (reason) => `${state(reason)}。`,
};
