/**
 * What each shape asks for in a game that pairs to 13. A family of ranks (A and Q, 2 and J, …) takes a removal
 * for each of its board cards that must go, less one for each pair that they make with each other. So the
 * fewest come of making as many such pairs as can meet, and each card left over wants another partner.
 */
import { byteOf, count, lowest, withByte, withoutByte } from '../bits';
import { owed, type Problem } from '../problem';

/** A row for each shape: 1 + its removals, two sets of talon cards, then each rank's need until a 0. */
const ROW = 16;
const REMOVALS = 0;
const WANTED = 1;
const HALF_PRICE = 2;
const NEEDS = 3;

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

export class Needs {
  private readonly rows: Int32Array;

  constructor(private readonly problem: Problem) {
    this.rows = new Int32Array(problem.shapes.filled.length * ROW);
  }

  /** The fewest removals that take all that must go, the talon's kings aside. Ask this of a shape first. */
  removals(shape: number, talon: number): number {
    if (this.rows[shape * ROW + REMOVALS] === 0) this.describe(shape);
    return this.rows[shape * ROW + REMOVALS]! - 1 + owed(this.problem.mustLows, talon);
  }

  /** The talon cards that may go in one of those removals. */
  wanted(shape: number): number {
    return this.rows[shape * ROW + WANTED]!;
  }

  /** The talon cards that could go by breaking up a pair on the board: two of them make two removals of one. */
  halfPrice(shape: number): number {
    return this.rows[shape * ROW + HALF_PRICE]!;
  }

  /** Whether these talon cards include enough partners for every rank. */
  areMetBy(shape: number, cards: number): boolean {
    const { rows } = this;
    for (let at = shape * ROW + NEEDS; rows[at] !== 0; at++)
      if (count(withoutByte(rows[at]!) & cards) < byteOf(rows[at]!)) return false;
    return true;
  }

  private describe(shape: number): void {
    const { shapes, boardPartners, talonPartners, kingSlots, boardKings, mustSlots, mustLows, mustHighs } =
      this.problem;
    const { rows } = this;
    const row = shape * ROW;
    const must = shapes.filled[shape]! & mustSlots;
    const others = shapes.filled[shape]! ^ must;
    let next = row + NEEDS;
    rows[row + REMOVALS] = 1 + count(must & kingSlots & ~boardKings);
    for (let low = 1; low <= 6; low++) {
      const lows = must & boardPartners[13 - low]!;
      const highs = must & boardPartners[low]!;
      const within = mostPairs(shapes.meets, lows, highs);
      const family = talonPartners[low]! | talonPartners[13 - low]!;
      // A family of which talon cards must go is counted by its low cards alone, as each removal takes one.
      const hasQuota = family & (mustLows | mustHighs);
      rows[row + REMOVALS]! += hasQuota ? count(lows) : count(lows | highs) - within;
      if (hasQuota) rows[row + WANTED]! |= family;
      for (let side = 0; side < 2; side++) {
        const value = side ? 13 - low : low;
        const unpaired = count(side ? highs : lows) - within;
        const need = unpaired - count(others & boardPartners[value]!);
        if (need > 0) rows[next++] = withByte(talonPartners[value]!, need);
        if (unpaired > 0 || within > 0)
          rows[row + (unpaired > 0 ? WANTED : HALF_PRICE)]! |= talonPartners[value]!;
      }
    }
  }
}
