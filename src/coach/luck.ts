/** Was the losing move a mistake, or the better bet that the stock happened to punish? */
import type { Card } from '../engine/cards';
import type { Position } from '../engine/position';
import { seeded, shuffled } from '../engine/shuffle';
import { advance, type Run, type RunMove } from '../play/run';
import { runVerdict } from './solveRun';

export interface Luck {
  readonly avoidable: boolean;
  /** How many stock cards had not been seen. With fewer than two there is only one order. */
  readonly unseen: number;
  /** Of this many different orders of those cards, how many stay winnable after the move played and the other. */
  readonly orders: number;
  /** Whether those are all the orders that there are. */
  readonly all: boolean;
  readonly played: number;
  readonly other: number;
  /** Of the moves that did keep the game winnable, the one that does so most often. */
  readonly otherMove: RunMove;
}

/** Up to five cards have 120 orders at most, and all are tried. More get a sample. */
const FEW_CARDS = 5;
const SAMPLE = 100;
/** For each verdict. An order that reaches it is left out, and too many of those end the count. */
const LIMIT = 60_000;
const MOST_UNDECIDED = 25;
const FEWEST_ORDERS = 30;
/** A lead of less than this share is within what a person could weigh, and near the sample's own error. */
const CLEAR_LEAD = 0.15;

/** The stock cards that the player has not seen, after making `moves`. They are always its last. */
export function unseenCards({ rules, stock }: Position, moves: readonly RunMove[]): readonly Card[] {
  const kinds = moves.map(({ kind }) => kind);
  if (kinds.lastIndexOf('redeal') > kinds.lastIndexOf('next')) return [];
  return stock.slice(rules.stock === 'open' ? 1 : 0);
}

const everyOrder = (cards: readonly Card[]): Card[][] =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card) => everyOrder(cards.filter((it) => it !== card)).map((rest) => [card, ...rest]));

function someOrders(cards: readonly Card[]): Card[][] {
  const random = seeded('luck');
  const orders = new Map<string, Card[]>();
  while (orders.size < SAMPLE) {
    const order = shuffled(cards, random);
    orders.set(order.join(), order);
  }
  return [...orders.values()];
}

/**
 * `move` loses the run and each of `better` keeps it; a tie goes to the earlier. `hidden` are the last cards
 * of the stock. Null if the solver cannot say, or if boards that the player has not seen bear on it.
 */
export function judgeLuck(
  run: Run,
  hidden: readonly Card[],
  move: RunMove,
  better: readonly RunMove[],
): Luck | null {
  if (run.ahead.length > 0) return null;
  const unseen = hidden.length;
  if (unseen < 2)
    return { avoidable: true, unseen, orders: 1, all: true, played: 0, other: 1, otherMove: better[0]! };

  const moves = [move, ...better];
  const wins = moves.map(() => 0);
  let [orders, undecided] = [0, 0];
  for (const order of unseen > FEW_CARDS ? someOrders(hidden) : everyOrder(hidden)) {
    const position = { ...run.position, stock: [...run.position.stock.slice(0, -unseen), ...order] };
    const verdicts = moves.map((each) => runVerdict(advance({ ...run, position }, each), LIMIT));
    if (!verdicts.includes('unknown')) {
      orders++;
      verdicts.forEach((verdict, at) => (wins[at]! += Number(verdict === 'winnable')));
    } else if (++undecided === MOST_UNDECIDED) break;
  }
  const all = unseen <= FEW_CARDS && undecided === 0;
  if (!all && orders < FEWEST_ORDERS) return null;
  const [played, ...others] = wins as [number, ...number[]];
  const other = Math.max(...others);
  const avoidable = other - played >= CLEAR_LEAD * orders || (played === 0 && other > 0);
  return { avoidable, unseen, orders, all, played, other, otherMove: better[others.indexOf(other)]! };
}
