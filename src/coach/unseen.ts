/** Each move's odds while some of the stock has not been seen. `docs/solve.md` says what they mean. */
import type { Card } from '../engine/cards';
import { legalMoves, play, refusalOf, sameMove, type Move } from '../engine/moves';
import { isWon } from '../engine/outcome';
import { leavesAlone, matches, type Position } from '../engine/position';
import type { Rules } from '../engine/rules';
import { seeded, shuffled } from '../engine/shuffle';
import { solve } from '../solver/solve';

export interface Hidden {
  readonly position: Position;
  /** The cards in its stock that only stand in for ones not yet seen. None of them is free. */
  readonly unseen: readonly Card[];
  /** What those may be. Where it has more cards than that, the others have been removed. */
  readonly pool: readonly Card[];
}

export interface MoveOdds {
  /** How many orders of the unseen cards were tried. */
  readonly orders: number;
  /** Best first, each with the orders in which the game is proved winnable after it. */
  readonly moves: readonly { readonly move: Move; readonly wins: number }[];
}

const ORDERS = 200;
const REPORT_EVERY = 5;
/** An order that needs more is counted as not won, so that one hard case does not hold up the rest. */
const LIMIT = 100_000;

/** `count` of the pool in a random order. What is left out goes in pairs and kings, as it must have in play. */
export function drawUnseen(rules: Rules, pool: readonly Card[], count: number, random: () => number): Card[] {
  let cards = shuffled(pool, random);
  while (cards.length > count) {
    const left = cards;
    const spare = left.length - count;
    const groups = left.map((card) =>
      leavesAlone(rules, card)
        ? [card]
        : [card, ...left.filter((other) => matches(rules, card, other)).slice(0, 1)],
    );
    const legal = groups.filter((group) => (group.length === 2 ? spare >= 2 : leavesAlone(rules, group[0]!)));
    // An odd number to go needs a king, so one is not spent where it would leave an odd number and no other.
    const kings = legal.filter((group) => group.length === 1).length;
    const gone = legal.find((group) => group.length === 2 || spare % 2 === 1 || kings > 1) ?? [left[0]!];
    cards = shuffled(
      left.filter((card) => !gone.includes(card)),
      random,
    );
  }
  return cards;
}

/** Whether a winning line still wins with this move of it made first. That often saves a search. */
function canComeFirst(start: Position, line: readonly Move[], move: Move): boolean {
  const at = line.findIndex((each) => sameMove(each, move));
  if (at <= 0) return at === 0;
  let position = play(start, move);
  for (const next of line.filter((_, index) => index !== at)) {
    if (refusalOf(position, next)) break;
    position = play(position, next);
  }
  return isWon(position);
}

function winningMoves(position: Position): Move[] {
  const { verdict, moves } = solve(position, LIMIT);
  if (verdict === 'unwinnable') return [];
  const lines = [moves];
  return legalMoves(position).filter((move) => {
    if (lines.some((line) => canComeFirst(position, line, move))) return true;
    const after = solve(play(position, move), LIMIT);
    if (after.verdict === 'winnable') lines.push([move, ...after.moves]);
    return after.verdict === 'winnable';
  });
}

export function moveOdds({ position, unseen, pool }: Hidden, report: (odds: MoveOdds) => void): MoveOdds {
  const tally = legalMoves(position).map((move) => ({ move, wins: 0 }));
  const soFar = (orders: number): MoveOdds => ({
    orders,
    moves: tally.map((each) => ({ ...each })).sort((a, b) => b.wins - a.wins),
  });
  const random = seeded('unseen');
  for (let order = 1; order <= ORDERS; order++) {
    const drawn = drawUnseen(position.rules, pool, unseen.length, random);
    const dealt = { ...position, stock: position.stock.map((card) => drawn[unseen.indexOf(card)] ?? card) };
    const winning = winningMoves(dealt);
    for (const each of tally) if (winning.some((move) => sameMove(move, each.move))) each.wins++;
    if (order % REPORT_EVERY === 0 && order < ORDERS) report(soFar(order));
  }
  return soFar(ORDERS);
}
