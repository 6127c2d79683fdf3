/** Why a position is lost. Each sentence may say only what its `Reason` proves. */
import type { Reason } from '../../coach/reasons/reason';
import { rankOf, type Card, type Rank } from '../../engine/cards';
import { cardsOf, type Move } from '../../engine/moves';
import { rankName, theCard, theCards } from './cards';
import { and, number, plural } from './format';

type Of<Kind> = Extract<Reason, { kind: Kind }>;

const one = (rank: Rank): string => rankName(rank).toLowerCase();
const many = (rank: Rank): string => `${one(rank)}s`;
const capital = (text: string): string => text[0]!.toUpperCase() + text.slice(1);
const count = (cards: readonly Card[]): string =>
  ['no', 'one', 'two', 'three', 'four'][cards.length] ?? number(cards.length);
const ranksOf = (cards: readonly Card[]): Rank[] => [...new Set(cards.map(rankOf))];

/** `7` or `7s` where the cards share a rank, and else a word that covers them all. */
function noun(cards: readonly Card[]): string {
  const [rank, other] = ranksOf(cards);
  if (!rank || other) return 'partners';
  return cards.length > 1 ? many(rank) : one(rank);
}

function whereTheyLie({ under, over }: Of<'stranded'>): string {
  const all = [...under, ...over];
  const place = over.length === 0 ? 'under' : under.length === 0 ? 'over' : 'over or under';
  return `${noun(all)} ${all.length > 1 ? 'lie' : 'lies'} ${place} it`;
}

/** The state of things, with no word of the move that led to it. */
function state(reason: Reason): string {
  switch (reason.kind) {
    case 'stranded':
      return reason.under.length + reason.over.length === 0
        ? `${theCard(reason.card)} has no partner left`
        : `${theCard(reason.card)} can meet no partner: the remaining ${whereTheyLie(reason)}`;
    case 'short':
      return `${count(reason.cards)} ${noun(reason.cards)} need a partner each, and only ${count(reason.partners)} ${noun(reason.partners)} can ever reach them`;
    case 'deadlock':
      return `${theCards(reason.cards)} wait for each other: every card that could take one of them lies under another`;
    case 'buried':
      return reason.cards.length === 1
        ? `${theCard(reason.cards[0]!)} has no partner left outside the waste, and with no redeal two waste cards never meet`
        : `${count(reason.cards)} cards in the waste have only ${count(reason.partners)} ${reason.partners.length === 1 ? 'partner' : 'partners'} outside it, and with no redeal two waste cards never meet`;
    case 'odd':
      return reason.from === reason.to
        ? `an odd number of ${many(reason.from)} is left, with no neighbouring rank to take the last`
        : `an odd number of cards from ${one(reason.from)} to ${one(reason.to)} is left, with no neighbouring rank to take the last`;
    case 'tangle':
      return `the ${and(reason.ranks.map(many))} on the board lie in each other’s way: no order of moves clears them all`;
    case 'unreachable':
      return `${theCard(reason.card)} can never go: no order of moves has it free together with a partner`;
    case 'late':
      return `the cards you need come up in the wrong order: a win would take ${reason.more > 1 ? 'more passes' : 'one more pass'} through the stock than you have`;
    case 'out-of-step':
      return 'the cards you need do not come to the top: turned one at a time, they would win';
    case 'stuck':
      return `the best line${reason.proved ? '' : ' found'} gets stuck with ${plural(reason.cards.length, { one: '# card', other: '# cards' })} to go`;
  }
}

function lastPartner(reason: Of<'stranded'>, spent: Card): string {
  const others = [...reason.under, ...reason.over];
  const sameRank = others.every((card) => rankOf(card) === rankOf(spent));
  const loss = `That ${one(rankOf(spent))} was the last ${sameRank ? 'one' : 'card'} that could take ${theCard(reason.card)}`;
  return others.length === 0 ? `${loss}.` : `${loss}; the other ${whereTheyLie(reason)}.`;
}

export const reasonText = {
  id: 'reasons',
  /** What `move` cost. */
  cost(reason: Reason, move: Move): string {
    const spent = reason.kind === 'stranded' && reason.spent;
    if (spent) return lastPartner(reason, spent);
    return `After that ${move.kind === 'remove' ? (cardsOf(move).length > 1 ? 'pair' : 'move') : move.kind}, ${state(reason)}.`;
  },
  /** Why a deal or position cannot be won. */
  never: (reason: Reason): string => `${capital(state(reason))}.`,
};
