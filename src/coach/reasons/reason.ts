/** Why a position is lost. Every reason is proved before it is given. */
import type { Card } from '../../engine/cards';
import { cardsOf, play, type Move } from '../../engine/moves';
import type { Position } from '../../engine/position';
import { solve } from '../../solver/solve';
import { findBlock, type Block } from './blocks';
import { explore, type Future } from './explore';
import { reachOf } from './reach';

export type Reason =
  | Block
  /** No line ever removes `card`: the `partners` that it could meet never come free with it. */
  | { readonly kind: 'unreachable'; readonly card: Card; readonly partners: Card[] }
  /** `more` redeals would win: the pile cards come round too late. */
  | { readonly kind: 'late'; readonly more: number }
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
  const isBuriedBy = (upper: Card, lower: Card): boolean =>
    position.redealsLeft === 0 &&
    position.wastes.some((waste) => waste.includes(lower) && waste.indexOf(upper) > waste.indexOf(lower));
  const stay = needy.filter((card) => !removable.has(card));
  // Of the cards that stay, the cause is one that does not merely lie under another.
  const card = stay.find((each) => !stay.some((other) => isOver(other, each) || isBuriedBy(other, each)));
  return card && { kind: 'unreachable', card, partners: usable(card) };
}

function timing(position: Position): Reason | undefined {
  const { rules, redealsLeft, stock, wastes } = position;
  if (stock.length + wastes.flat().length === 0) return undefined;
  for (const more of redealsLeft < Infinity ? [1, 2] : []) {
    const eased = { ...rules, redeals: Math.max(rules.redeals, redealsLeft + more) };
    if (wouldWin({ ...position, rules: eased, redealsLeft: redealsLeft + more }))
      return { kind: 'late', more };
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

/** For a move that is proved to lose a game that could be won. */
export function costOf(position: Position, move: Move): Reason {
  const reason = reasonFor(play(position, move));
  if (reason.kind !== 'stranded') return reason;
  const [spent, second] = reachOf(position).usable(reason.card);
  // Among neighbours, one pair can use up two partners at once.
  return spent && !second && cardsOf(move).includes(spent) ? { ...reason, spent } : reason;
}
