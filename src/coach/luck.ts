/** Was the losing move a mistake, or the better bet that the stock happened to punish? */
import type { Card } from '../engine/cards';
import { legalMoves, play, sameMove, type Move } from '../engine/moves';
import type { Position } from '../engine/position';
import { seeded, shuffled } from '../engine/shuffle';
import { solve } from '../solver/solve';

export interface Luck {
  readonly avoidable: boolean;
  /** How many stock cards had not been seen. With fewer than two there is only one order. */
  readonly unseen: number;
  /** Of this many orders of those cards, how many stay winnable after the move played and the other. */
  readonly orders: number;
  readonly played: number;
  readonly other: number;
  /** Of the moves that did keep the game winnable, the one that does so most often. */
  readonly otherMove: Move;
}

const ORDERS = 100;
const FEWEST_ORDERS = 30;
/** For each verdict. An order that reaches it is left out, and too many of those end the count. */
const LIMIT = 60_000;
const MOST_UNDECIDED = 25;
/** A lead of less than this share is within what a person could weigh, and near the sample's own error. */
const CLEAR_LEAD = 0.15;

/** The stock cards that the player has not seen, after making `moves`. They are always its last. */
export function unseenCards({ rules, stock }: Position, moves: readonly Move[]): readonly Card[] {
  if (moves.some((move) => move.kind === 'redeal')) return [];
  return stock.slice(rules.stock === 'open' ? 1 : 0);
}

/** `position` is winnable, was reached by `earlier`, and `move` loses it. Null if the solver cannot say. */
export function judgeLuck(position: Position, earlier: readonly Move[], move: Move): Luck | null {
  const winning = legalMoves(position).filter(
    (other) => !sameMove(other, move) && solve(play(position, other)).verdict === 'winnable',
  );
  if (winning.length === 0) return null;
  const hidden = unseenCards(position, earlier);
  const unseen = hidden.length;
  if (unseen < 2) return { avoidable: true, unseen, orders: 1, played: 0, other: 1, otherMove: winning[0]! };

  const random = seeded('luck');
  const moves = [move, ...winning];
  const wins = moves.map(() => 0);
  let [orders, undecided] = [0, 0];
  while (orders < ORDERS && undecided < MOST_UNDECIDED) {
    const stock = [...position.stock.slice(0, -unseen), ...shuffled(hidden, random)];
    const verdicts = moves.map((each) => solve(play({ ...position, stock }, each), LIMIT).verdict);
    if (verdicts.includes('unknown')) undecided++;
    else {
      orders++;
      verdicts.forEach((verdict, at) => (wins[at]! += Number(verdict === 'winnable')));
    }
  }
  if (orders < FEWEST_ORDERS) return null;
  const [played, ...others] = wins as [number, ...number[]];
  const other = Math.max(...others);
  const avoidable = other - played >= CLEAR_LEAD * orders || (played === 0 && other > 0);
  return { avoidable, unseen, orders, played, other, otherMove: winning[others.indexOf(other)]! };
}
