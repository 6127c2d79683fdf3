/** Why a position is lost. Every reason is proved before it is given. */
import type { Card } from '../../engine/cards';
import { gathers } from '../../engine/goals';
import { cardsOf, type Move } from '../../engine/moves';
import { cardsInPlay, matches, type Position } from '../../engine/position';
import { freePileCards } from '../../engine/stock';
import { advance, cardsIn, type Run, type RunMove } from '../../play/run';
import { solve } from '../../solver/solve';
import { blockIn, type Blocked } from './blocked';
import { findBlock, withSpent, type Block } from './blocks';
import { explore } from './explore';
import { tooFew, tooSlow, type Shortfall } from './shortfall';

export type Reason =
  | Block
  | Blocked
  | Shortfall
  /** Were this pile card the last of the stock, it could go with `partner` and the game be won. */
  | { readonly kind: 'early'; readonly card: Card; readonly partner: Card }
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
const EARLY = { cards: 12, limit: 20_000 };

const wouldWin = (position: Position): boolean => solve(position, WHAT_IF_LIMIT).verdict === 'winnable';

function early(position: Position, suspects: readonly Card[]): Reason | undefined {
  const { rules, stock, wastes } = position;
  // Three at a turn, moving one card changes which of all the others show.
  if (rules.stock !== 'open' && rules.stock !== 'closed') return undefined;
  const piles = [...wastes.flat(), ...stock];
  piles.sort((a, b) => Number(suspects.includes(b)) - Number(suspects.includes(a)));
  for (const card of piles.slice(0, EARLY.cards)) {
    const without = (pile: readonly Card[]): Card[] => pile.filter((other) => other !== card);
    const moved = { ...position, stock: [...without(stock), card], wastes: wastes.map(without) };
    const pair = solve(moved, EARLY.limit)
      .moves.map(cardsOf)
      .find((cards) => cards.includes(card));
    const partner = pair?.find((other) => other !== card);
    if (partner) return { kind: 'early', card, partner };
  }
  return undefined;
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

/** For a position that is proved lost. Where it has the choice, it speaks of the `suspects`. */
export function reasonFor(position: Position, suspects: readonly Card[] = []): Reason {
  const block = findBlock(position);
  if (block) return block;
  const future = explore(position);
  return (
    blockIn(position, future, suspects) ??
    early(position, suspects) ??
    timing(position) ?? { kind: 'stuck', line: future.line, cards: future.left, proved: future.whole }
  );
}

/** For a run whose goal is proved out of reach. */
export function reasonForRun(run: Run, suspects: readonly Card[] = []): Reason {
  const { position, goal } = run;
  if (gathers(goal)) return tooFew(run, goal);
  if (goal && solve(position).verdict !== 'unwinnable') return tooSlow(position, goal.target);
  return reasonFor(position, suspects);
}

/** For a move that is proved to lose a run that could be won. */
export function costOf(run: Run, move: RunMove): Reason {
  const { position } = run;
  const { rules } = position;
  // The cards that lost a partner: to the move, or under the card that it turned.
  const lost = move.kind === 'turn' ? freePileCards(rules, position) : cardsIn(move);
  const suspects = cardsInPlay(position).filter((card) => lost.some((other) => matches(rules, card, other)));
  const reason = reasonForRun(advance(run, move), suspects);
  if (move.kind !== 'remove') return reason;
  if (reason.kind === 'too-few')
    return { ...reason, cause: reason.cause && withSpent(reason.cause, position, move) };
  return reason.kind === 'stranded' || reason.kind === 'short' ? withSpent(reason, position, move) : reason;
}
