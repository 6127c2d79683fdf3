/**
 * A lower bound for clearing the board in a game that pairs to 13. `docs/solver.md` proves it.
 *
 * Each family of ranks makes as many pairs within the board as can meet, and its other cards want partners
 * from the talon. The talon cards between the present place and a wanted partner must be turned or dug
 * away, and each costs: nothing if it is wanted itself, half a move if it could break up a pair on the
 * board (two such make two moves of one), and otherwise a whole move.
 */
import { before, byteOf, count, highest, lowest, passOf, placeOf, withByte, withoutByte } from '../bits';
import type { Problem } from '../problem';
import { NEVER } from '../stocks/stock';
import type { Bound } from './bound';

/** A row for each shape: 1 + its pairs, two sets of talon cards, then the needs until a 0. */
const ROW = 16;
const PAIRS = 0;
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

export class BoardBound implements Bound {
  static supports({ toThirteen, wholePack }: Problem): boolean {
    return toThirteen && !wholePack;
  }

  /** Three at a turn, one move passes several cards, so travel is counted for single turns only. */
  private readonly oneByOne: boolean;
  private readonly rows: Int32Array;

  constructor(private readonly problem: Problem) {
    this.oneByOne = problem.rules.stock === 'open' || problem.rules.stock === 'closed';
    this.rows = new Int32Array(problem.shapes.filled.length * ROW);
  }

  removals(shape: number): number {
    if (this.rows[shape * ROW + PAIRS] === 0) this.describe(shape);
    return this.rows[shape * ROW + PAIRS]! - 1;
  }

  /** Costs are in half moves. */
  travel(shape: number, talon: number, time: number, enough: number): number {
    const { rows } = this;
    const row = shape * ROW;
    if (rows[row + NEEDS] === 0 || !this.oneByOne) return 0;
    const { rules, lastPass } = this.problem;
    const open = rules.stock === 'open';
    const half = rows[row + HALF_PRICE]! & talon;
    const whole = talon & ~rows[row + WANTED]! & ~half;
    const inWaste = before(placeOf(time));
    // No card leaves a closed stock without a turn, the wanted one included.
    const turn = open ? 0 : 2;
    const wholeAhead = (open ? whole : talon) & ~inWaste;
    const halfAhead = open ? half & ~inWaste : 0;
    const toNextPass = passOf(time) < lastPass ? 2 * count(wholeAhead) + count(halfAhead) + 2 + turn : NEVER;
    let most = 0;
    for (let at = row + NEEDS; rows[at] !== 0 && most + 1 < 2 * enough; at++) {
      let ahead = withoutByte(rows[at]!) & talon & ~inWaste;
      let behind = withoutByte(rows[at]!) & talon & inWaste;
      for (let wanted = byteOf(rows[at]!); wanted > 0; wanted--) {
        let forward = NEVER;
        let back = NEVER;
        let round = NEVER;
        if (ahead) {
          const between = (ahead & -ahead) - 1;
          forward = 2 * count(wholeAhead & between) + count(halfAhead & between) + turn;
        }
        if (behind && forward > most) {
          const above = inWaste & ~before(highest(behind));
          back = 2 * count(whole & above) + count(half & above);
          const first = (behind & -behind) - 1;
          if (toNextPass < back) round = toNextPass + 2 * count(whole & first) + count(half & first);
        }
        const cost = Math.min(forward, back, round);
        if (cost > most) most = cost;
        if (cost === forward) ahead &= ahead - 1;
        else behind ^= 1 << (cost === back ? highest(behind) : lowest(behind));
      }
    }
    return (most + 1) >> 1;
  }

  private describe(shape: number): void {
    const { shapes, boardPartners, talonPartners } = this.problem;
    const { rows } = this;
    const row = shape * ROW;
    let next = row + NEEDS;
    rows[row + PAIRS] = 1;
    for (let low = 1; low <= 6; low++) {
      const lows = shapes.filled[shape]! & boardPartners[13 - low]!;
      const highs = shapes.filled[shape]! & boardPartners[low]!;
      const within = mostPairs(shapes.meets, lows, highs);
      rows[row + PAIRS]! += count(lows | highs) - within;
      for (let side = 0; side < 2; side++) {
        const partners = talonPartners[side ? 13 - low : low]!;
        const wanted = count(side ? highs : lows) - within;
        if (wanted > 0) rows[next++] = withByte(partners, wanted);
        if (wanted > 0 || within > 0) rows[row + (wanted > 0 ? WANTED : HALF_PRICE)]! |= partners;
      }
    }
  }
}
