/**
 * When the whole pack must go, the talon cards for which the board has no partners must pair with each other.
 *
 * - Over one face-down stock no two talon cards are ever free together, so there can be none.
 * - Over an open stock two talon cards meet only once all between them have gone, and no redeal changes
 *   their order. So their pairs must nest like brackets, and never cross.
 */
import { before, lowest } from '../bits';
import type { Problem } from '../problem';
import { Table } from '../table';
import { amountOf, excess, oneOf, sidesOf, type Sides } from './families';
import type { Filter } from './filter';

const YES = 1;
const NO = 2;

export class LeftOver implements Filter {
  static supports({ toThirteen, wholePack, position }: Problem): boolean {
    return toThirteen && wholePack && position.wastes.length === 1;
  }

  private readonly known = new Table();
  private readonly sides: Sides;
  /** For each pair chosen so far, the places between its cards. */
  private readonly spans: number[] = [];

  constructor(private readonly problem: Problem) {
    this.sides = sidesOf(problem);
  }

  passes(shape: number, talon: number): boolean {
    const { boardLows, boardHighs, talonLows, talonHighs } = this.sides;
    const filled = this.problem.shapes.filled[shape]!;
    const pairs = excess(talonLows.in(talon), boardHighs.in(filled));
    // In a position that was written down, a family can have more of one rank than of the other.
    if (boardLows.in(filled) + talonLows.in(talon) !== boardHighs.in(filled) + talonHighs.in(talon))
      return false;
    if (pairs === 0 || this.problem.rules.stock !== 'open') return pairs === 0;
    if (!this.known.get(pairs, talon)) this.known.set(pairs, talon, this.canNest(talon, pairs) ? YES : NO);
    return this.known.get(pairs, talon) === YES;
  }

  private canNest(talon: number, pairs: number): boolean {
    if (pairs === 0) return true;
    const { talonPartners } = this.problem;
    let low = 1;
    while (amountOf(pairs, low) === 0) low++;
    let rest = talon;
    for (let lows = talon & talonPartners[13 - low]!; lows; lows &= lows - 1) {
      rest ^= lows & -lows;
      for (let highs = talon & talonPartners[low]!; highs; highs &= highs - 1) {
        const ends = (lows & -lows) | (highs & -highs);
        if (this.spans.some((span) => span & ends && ~span & ends)) continue;
        this.spans.push(before(lowest(lows)) ^ before(lowest(highs)));
        const nests = this.canNest(rest & ~ends, pairs - oneOf(low));
        this.spans.pop();
        if (nests) return true;
      }
    }
    return false;
  }
}
