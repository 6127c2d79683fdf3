/**
 * A lower bound for removing the cards that must go, in a game that pairs to 13. `docs/solver.md` proves it.
 *
 * Each family of ranks makes as many pairs within the board as can meet, and its other cards want partners
 * from the talon. To reach them a line digs some way down the waste, and goes some way on through the
 * stock. Each card that it passes costs: nothing if it is wanted itself, half a move if it could break up a
 * pair on the board (two such make two moves of one), and otherwise a whole move.
 */
import { before, byteOf, count, highest, lowest, passOf, placeOf, withByte, withoutByte } from '../bits';
import type { Problem } from '../problem';
import { NEVER } from '../stocks/stock';
import type { Bound } from './bound';

/** A row for each shape: 1 + its removals, three sets of talon cards, then the needs until a 0. */
const ROW = 18;
const REMOVALS = 0;
const WANTED = 1;
const HALF_PRICE = 2;
const TAKEABLE = 3;
const NEEDS = 4;

/** The most pairs of `lows` with `highs` in which the two can be free together. */
function mostPairs(meets: Int32Array, lows: number, highs: number): number {
  if (lows === 0 || highs === 0) return 0;
  const rest = lows & (lows - 1);
  const ceiling = Math.min(count(lows), count(highs));
  let most = 0;
  for (let met = highs & meets[lowest(lows)]!; met && most < ceiling; met &= met - 1) {
    most = Math.max(most, 1 + mostPairs(meets, rest, highs ^ (met & -met)));
  }
  return most < ceiling ? Math.max(most, mostPairs(meets, rest, highs)) : most;
}

export class BoardBound implements Bound {
  /** The talon cards that must go, if any, are all kings or all of one family. */
  static supports({ toThirteen, wholePack }: Problem): boolean {
    return toThirteen && !wholePack;
  }

  /** Three at a turn, one move passes several cards, so travel is counted for single turns only. */
  private readonly oneByOne: boolean;
  private readonly open: boolean;
  private readonly rows: Int32Array;
  /** The low cards of the talon that must go. Their family is counted by its low cards alone. */
  private readonly mustLows: number;

  constructor(private readonly problem: Problem) {
    this.open = problem.rules.stock === 'open';
    this.oneByOne = this.open || problem.rules.stock === 'closed';
    this.rows = new Int32Array(problem.shapes.filled.length * ROW);
    this.mustLows = problem.talonPartners.subarray(7).reduce((all, lows) => all | lows) & problem.mustCards;
  }

  removals(shape: number, talon: number): number {
    if (this.rows[shape * ROW + REMOVALS] === 0) this.describe(shape);
    return this.rows[shape * ROW + REMOVALS]! - 1 + count(talon & this.mustLows);
  }

  /** The cheapest of the depths to which a line could dig, in half moves until the end. */
  travel(shape: number, talon: number, time: number): number {
    if (!this.oneByOne) return 0;
    const { rows } = this;
    const { talonPartners, talonValues, talonKings, mustCards } = this.problem;
    const row = shape * ROW;
    const wanted = rows[row + WANTED]! | mustCards;
    let waste = talon & before(placeOf(time));
    const stock = talon ^ waste;
    const redeals = passOf(time) < this.problem.lastPass;
    let least = this.onward(row, stock, waste, 0, 0, redeals);
    let dug = 0;
    let digging = 0;
    let helpers = 0;
    while (waste & wanted && digging < least) {
      const card = highest(waste);
      const bit = 1 << card;
      const inStock = this.open ? stock & talonPartners[talonValues[card]!]! : 0;
      if (!inStock && !(rows[row + TAKEABLE]! & bit)) break;
      waste ^= bit;
      dug |= bit;
      if (wanted & bit)
        least = Math.min(least, digging + this.onward(row, stock, waste, dug, helpers, redeals));
      else if (rows[row + HALF_PRICE]! & bit) digging++;
      else [digging, helpers] = [digging + 2, helpers | inStock];
    }
    return ((least + 1) >> 1) + count(talon & mustCards & talonKings);
  }

  /** The way to the farthest card that is still needed once `dug` have gone. `helpers` may have gone with them. */
  private onward(
    row: number,
    stock: number,
    waste: number,
    dug: number,
    helpers: number,
    redeals: boolean,
  ): number {
    const { rows } = this;
    const { mustCards } = this.problem;
    let ahead = stock & mustCards;
    let round = waste & mustCards;
    for (let at = row + NEEDS; rows[at] !== 0; at++) {
      const partners = withoutByte(rows[at]!);
      let need = byteOf(rows[at]!);
      for (let rest = partners & dug; rest; rest &= rest - 1) need--;
      for (let rest = partners & stock; rest && need > 0; rest &= rest - 1, need--) ahead |= rest & -rest;
      for (let rest = partners & waste; rest && need > 0; rest &= rest - 1, need--) round |= rest & -rest;
      if (need > 0) return 2 * NEVER;
    }
    if (round && !redeals) return 2 * NEVER;
    const way = round ? stock | (waste & before(highest(round) + 1)) : stock & before(highest(ahead) + 1);
    const redeal = round ? 2 : 0;
    // No card leaves a closed stock without a turn.
    if (!this.open) return redeal + 2 * count(way);
    const charged = way & ~(rows[row + WANTED]! | mustCards | helpers);
    return redeal + 2 * count(charged) - count(charged & rows[row + HALF_PRICE]!);
  }

  private describe(shape: number): void {
    const { shapes, boardPartners, talonPartners, talonKings, kingSlots, boardKings, mustSlots, mustCards } =
      this.problem;
    const { rows } = this;
    const row = shape * ROW;
    const filled = shapes.filled[shape]!;
    let next = row + NEEDS;
    rows[row + REMOVALS] = 1 + count(filled & mustSlots & kingSlots & ~boardKings);
    rows[row + TAKEABLE] = talonKings;
    for (let low = 1; low <= 6; low++) {
      const lows = filled & mustSlots & boardPartners[13 - low]!;
      const highs = filled & mustSlots & boardPartners[low]!;
      const within = mostPairs(shapes.meets, lows, highs);
      const family = talonPartners[low]! | talonPartners[13 - low]!;
      rows[row + REMOVALS]! += family & mustCards ? count(lows) : count(lows | highs) - within;
      if (family & mustCards) rows[row + WANTED]! |= family;
      for (let side = 0; side < 2; side++) {
        const value = side ? 13 - low : low;
        const partners = talonPartners[value]!;
        const wanted = count(side ? highs : lows) - within;
        const need = wanted - count(filled & ~mustSlots & boardPartners[value]!);
        if (need > 0) rows[next++] = withByte(partners, need);
        if (wanted > 0 || within > 0) rows[row + (wanted > 0 ? WANTED : HALF_PRICE)]! |= partners;
        if (filled & boardPartners[13 - value]!) rows[row + TAKEABLE]! |= partners;
      }
    }
  }
}
