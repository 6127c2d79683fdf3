/**
 * The smaller problem, for games that pair to 13: could the board be cleared with every talon card
 * always at hand? If not, it cannot be cleared at all.
 *
 * The ranks fall into six families (A-Q, 2-J … 6-7). All that matters of the talon is, for each family,
 * its debt: how many pairs must be made within the board because the talon lacks the partners. Pairing a
 * board card with a talon card leaves the debt as it is. Debts are packed four bits to a family.
 */
import { count, lowest, sum, sumTable } from './bits';
import type { Filter } from './filter';
import type { Problem } from './problem';
import { Table } from './table';

const YES = 1;
const NO = 2;
/** A debt is counted from 8, so that the top bit of its four says that it is not negative. */
const BIAS = 0x888888;

const shiftOf = (value: number): number => (Math.min(value, 13 - value) - 1) * 4;

export class AtHand implements Filter {
  private readonly known = new Table();
  private readonly lowOnBoard: Int32Array;
  private readonly highInTalon: Int32Array;
  /** By value, its slots. */
  private readonly slots = new Int32Array(14);

  constructor(private readonly problem: Problem) {
    const low: number[] = [];
    const high: number[] = [];
    for (const value of problem.boardValues) {
      this.slots[value]! |= 1 << low.length;
      low.push(value >= 1 && value <= 6 ? 1 << shiftOf(value) : 0);
    }
    for (const value of problem.talonValues) high.push(value >= 7 && value <= 12 ? 1 << shiftOf(value) : 0);
    this.lowOnBoard = sumTable(low);
    this.highInTalon = sumTable(high);
  }

  passes(shape: number, talon: number): boolean {
    const biased =
      BIAS + sum(this.lowOnBoard, this.problem.shapes.filled[shape]!) - sum(this.highInTalon, talon);
    return this.canPay(shape, biased & (((biased & BIAS) >> 3) * 7));
  }

  private canPay(shape: number, debts: number): boolean {
    if (debts === 0) return true;
    const known = this.known.get(shape, debts);
    if (known) return known === YES;
    const answer = this.enoughCanMeet(shape, debts) && this.search(shape, debts);
    this.known.set(shape, debts, answer ? YES : NO);
    return answer;
  }

  /** Each debt needs that many cards of either rank with a partner that neither covers nor lies under them. */
  private enoughCanMeet(shape: number, debts: number): boolean {
    const { filled, beside } = this.problem.shapes;
    for (let value = 1, rest = debts; rest; value++, rest >>= 4) {
      const debt = rest & 15;
      if (debt === 0) continue;
      const highs = filled[shape]! & this.slots[13 - value]!;
      let lowsMet = 0;
      let highsMet = 0;
      for (let lows = filled[shape]! & this.slots[value]!; lows; lows &= lows - 1) {
        const met = highs & beside[lowest(lows)]!;
        if (met) lowsMet++;
        highsMet |= met;
      }
      if (lowsMet < debt || count(highsMet) < debt) return false;
    }
    return true;
  }

  private search(shape: number, debts: number): boolean {
    const { shapes, boardValues, boardPartners } = this.problem;
    const free = shapes.free[shape]!;
    // A king, or a card of a family with no debt, is needed by nobody: it goes at once.
    for (let rest = free; rest; rest &= rest - 1) {
      const value = boardValues[lowest(rest)]!;
      if (value === 13 || ((debts >> shiftOf(value)) & 15) === 0) {
        return this.canPay(shapes.without[shape * 32 + lowest(rest)]!, debts);
      }
    }
    for (let rest = free; rest; rest &= rest - 1) {
      const value = boardValues[lowest(rest)]!;
      const less = shapes.without[shape * 32 + lowest(rest)]!;
      for (let others = rest & boardPartners[value]!; others; others &= others - 1) {
        if (this.canPay(shapes.without[less * 32 + lowest(others)]!, debts - (1 << shiftOf(value))))
          return true;
      }
    }
    for (let rest = free; rest; rest &= rest - 1) {
      if (this.canPay(shapes.without[shape * 32 + lowest(rest)]!, debts)) return true;
    }
    return false;
  }
}
