/**
 * A lower bound on the moves still needed, with the kings that must go in any case left aside.
 *
 * When the whole pack must go, that is just the number of pairs. When only the board must, each family of
 * ranks makes as many pairs within the board as can meet, and its other cards want partners from the
 * talon. The talon cards between the present place and a wanted partner must be turned or dug away, and
 * each costs: nothing if it is wanted itself, half a move if it could break up a pair on the board (two
 * such make two moves of one), and otherwise a whole move.
 */
import { before, count, highest, lowest } from './bits';
import { PASS, type Problem } from './problem';

const NEVER = 400;

/** For each shape: 1 + pairs, wanted cards, half-price cards, then `partners << 3 | number` until a 0. */
const ROW = 16;

/** The most pairs of `lows` with `highs` in which the two can be free together. */
function mostPairs(beside: Int32Array, lows: number, highs: number): number {
  if (lows === 0 || highs === 0) return 0;
  const rest = lows & (lows - 1);
  const ceiling = Math.min(count(lows), count(highs));
  let most = 0;
  for (let met = highs & beside[lowest(lows)]!; met && most < ceiling; met &= met - 1) {
    most = Math.max(most, 1 + mostPairs(beside, rest, highs ^ (met & -met)));
  }
  return most < ceiling ? Math.max(most, mostPairs(beside, rest, highs)) : most;
}

export class Bound {
  private readonly rows: Int32Array;

  constructor(private readonly problem: Problem) {
    this.rows = new Int32Array(problem.shapes.filled.length * ROW);
  }

  pairs(shape: number, talon: number): number {
    const { wholePack, toThirteen, shapes, boardKings } = this.problem;
    if (wholePack || !toThirteen) {
      return (count(shapes.filled[shape]! & ~boardKings) + (wholePack ? count(talon) : 1)) >> 1;
    }
    if (this.rows[shape * ROW] === 0) this.describe(shape);
    return this.rows[shape * ROW]! - 1;
  }

  /** The moves beyond `pairs`, which must have been asked first. It stops counting at `enough`. Costs are in half moves. */
  travel(shape: number, talon: number, time: number, enough: number): number {
    const { rows } = this;
    const row = shape * ROW;
    if (rows[row + 3] === 0) return 0;
    const { open, lastPass } = this.problem;
    const half = rows[row + 2]! & talon;
    const whole = talon & ~rows[row + 1]! & ~half;
    const inWaste = before(time % PASS);
    // No card leaves a closed stock without a turn, the wanted one included.
    const turn = open ? 0 : 2;
    const wholeAhead = (open ? whole : talon) & ~inWaste;
    const halfAhead = open ? half & ~inWaste : 0;
    const toNextPass = time >> 5 < lastPass ? 2 * count(wholeAhead) + count(halfAhead) + 2 + turn : NEVER;
    let most = 0;
    for (let at = row + 3; rows[at] !== 0 && most + 1 < 2 * enough; at++) {
      let ahead = (rows[at]! >> 3) & talon & ~inWaste;
      let behind = (rows[at]! >> 3) & talon & inWaste;
      for (let wanted = rows[at]! & 7; wanted > 0; wanted--) {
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
    let next = row + 3;
    rows[row] = 1;
    for (let low = 1; low <= 6; low++) {
      const lows = shapes.filled[shape]! & boardPartners[13 - low]!;
      const highs = shapes.filled[shape]! & boardPartners[low]!;
      const within = mostPairs(shapes.beside, lows, highs);
      rows[row]! += count(lows | highs) - within;
      for (let side = 0; side < 2; side++) {
        const partners = talonPartners[side ? 13 - low : low]!;
        const wanted = count(side ? highs : lows) - within;
        if (wanted > 0) rows[next++] = (partners << 3) | wanted;
        if (wanted > 0 || within > 0) rows[row + (wanted > 0 ? 1 : 2)]! |= partners;
      }
    }
  }
}
