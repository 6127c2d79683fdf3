/** Why a position is lost. Every reason is proved before it is given. */
import type { Card } from '../../engine/cards';
import type { Move } from '../../engine/moves';
import { coversOf, type Position } from '../../engine/position';
import { solve } from '../../solver/solve';
import { findBlock, type Block } from './blocks';
import { explore, type Future } from './explore';
import { reachOf } from './reach';

export type Reason =
  | Block
  /** No line ever removes `card`: the `partners` that it could meet never come free with it. */
  | { readonly kind: 'unreachable'; readonly card: Card; readonly partners: Card[] }
  /** One more redeal would win: the pile cards come round too late. */
  | { readonly kind: 'late' }
  /** Turning one card at a time would win: the cards needed do not come to the top. */
  | { readonly kind: 'out-of-step' }
  /** No reason was found. The best line leaves `cards`; unless `proved`, it is only the best found. */
  | {
      readonly kind: 'stuck';
      readonly line: readonly Move[];
      readonly cards: readonly Card[];
      readonly proved: boolean;
    };

const WHAT_IF_LIMIT = 200_000;

const wouldWin = (position: Position): boolean => solve(position, WHAT_IF_LIMIT).verdict === 'winnable';

function unreachable(position: Position, { whole, removable }: Future): Reason | undefined {
  if (!whole) return undefined;
  const { needy, usable, isOver } = reachOf(position);
  const stay = needy.filter((card) => !removable.has(card));
  // Of the cards that stay, the cause is one on the board that is not merely covered by another.
  const card = stay.find(
    (each) =>
      position.board.includes(each) &&
      !stay.some((other) => isOver(other, each)) &&
      coversOf(position, each).every((cover) => removable.has(cover)),
  );
  return card && { kind: 'unreachable', card, partners: usable(card) };
}

function timing(position: Position): Reason | undefined {
  const { rules, redealsLeft, stock, wastes } = position;
  if (stock.length + wastes.flat().length === 0) return undefined;
  if (redealsLeft < Infinity) {
    const more = { ...rules, redeals: Math.max(rules.redeals, redealsLeft + 1) };
    if (wouldWin({ ...position, rules: more, redealsLeft: redealsLeft + 1 })) return { kind: 'late' };
  }
  if (rules.stock === 'three' && wouldWin({ ...position, rules: { ...rules, stock: 'closed' } }))
    return { kind: 'out-of-step' };
  return undefined;
}

/** For a position that is proved lost. */
export function reasonFor(position: Position): Reason {
  const block = findBlock(position);
  if (block) return block;
  const future = explore(position);
  return (
    unreachable(position, future) ??
    timing(position) ?? { kind: 'stuck', line: future.line, cards: future.left, proved: future.whole }
  );
}

/** The cards to light: those that cannot go, and the partners that they cannot have. */
export function cardsOfReason(reason: Reason): { blocked: readonly Card[]; partners: readonly Card[] } {
  switch (reason.kind) {
    case 'stranded':
      return { blocked: [reason.card], partners: [...reason.under, ...reason.over] };
    case 'unreachable':
      return { blocked: [reason.card], partners: reason.partners };
    case 'short':
    case 'deadlock':
      return { blocked: reason.cards, partners: reason.partners };
    case 'odd':
    case 'tangle':
    case 'stuck':
      return { blocked: reason.cards, partners: [] };
    case 'late':
    case 'out-of-step':
      return { blocked: [], partners: [] };
  }
}
