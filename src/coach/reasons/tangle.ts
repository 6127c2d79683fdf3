import { RANKS, rankOf, valueOf, type Card } from '../../engine/cards';
import { leavesAlone, type Position } from '../../engine/position';
import type { Block } from './blocks';
import { choices, unique, type Reach } from './reach';

/** Whether these board cards can all go, with each other and with any of the pile cards `atHand`. */
function canClear(reach: Reach, cards: readonly Card[], atHand: readonly Card[]): boolean {
  const all = [...cards, ...atHand];
  const bits = (test: (card: Card) => boolean): number =>
    all.reduce((mask, card, at) => (test(card) ? mask | (1 << at) : mask), 0);
  const over = all.map((card) => bits((other) => reach.isOver(other, card)));
  const usable = cards.map((card) => reach.usable(card).map((other) => all.indexOf(other)));
  const onBoard = (1 << cards.length) - 1;
  const seen = new Set<number>();
  const clears = (left: number): boolean => {
    if ((left & onBoard) === 0) return true;
    if (seen.has(left)) return false;
    seen.add(left);
    return usable.some(
      (others, at) =>
        left & (1 << at) &&
        !(left & over[at]!) &&
        others.some((other) => {
          const rest = left & ~(1 << at) & ~(1 << other);
          return left & (1 << other) && !(rest & over[other]!) && clears(rest);
        }),
    );
  };
  return clears((1 << all.length) - 1);
}

export function tangle(reach: Reach, { rules, board, stock, wastes }: Position): Block | undefined {
  if (rules.match !== 'thirteen') return undefined;
  const family = (card: Card): number => Math.min(valueOf(card), 13 - valueOf(card));
  const onBoard = board.filter((card): card is Card => !!card && !leavesAlone(rules, card));
  // A knot of more than two pairs of ranks is beyond what a sentence can show.
  for (const families of [1, 2].flatMap((size) => choices(unique(onBoard.map(family)), size))) {
    const belongs = (card: Card): boolean => families.includes(family(card));
    const cards = onBoard.filter(belongs);
    if (canClear(reach, cards, [...stock, ...wastes.flat()].filter(belongs))) continue;
    const ranks = RANKS.filter((rank) => cards.some((card) => rankOf(card) === rank));
    return { kind: 'tangle', ranks, cards };
  }
  return undefined;
}
