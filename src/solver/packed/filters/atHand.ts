/**
 * The smaller problem, for games that pair to 13: could the board be cleared with every talon card
 * always at hand? If not, it cannot be cleared at all.
 *
 * All that matters of the talon is each family's debt: how many pairs must be made within the board
 * because the talon lacks the partners. Pairing a board card with a talon card leaves the debt as it is.
 */
import { count, lowest } from '../bits';
import { Side, amountOf, excess, oneOf } from './families';
import type { Filter } from './filter';
import type { Problem } from '../problem';
import { without } from '../shapes';
import { Table } from '../table';

const YES = 1;
const NO = 2;

export class AtHand implements Filter {
  /** Any stock, and covering pairs too: every real line is also a line of the smaller problem. */
  static supports({ toThirteen, purpose }: Problem): boolean {
    return toThirteen && purpose !== 'most';
  }

  private readonly known = new Table();
  private readonly boardLows: Side;
  private readonly talonHighs: Side;

  constructor(private readonly problem: Problem) {
    this.boardLows = new Side(problem.boardValues, 'low');
    this.talonHighs = new Side(problem.talonValues, 'high');
  }

  /** Pairs go together, so the high ranks owe just what the low ones do. */
  passes(shape: number, talon: number): boolean {
    return this.canPay(
      shape,
      excess(this.boardLows.in(this.problem.shapes.filled[shape]!), this.talonHighs.in(talon)),
    );
  }

  canPay(shape: number, debts: number): boolean {
    if (debts === 0) return true;
    const known = this.known.get(shape, debts);
    if (known) return known === YES;
    const answer = this.enoughCanMeet(shape, debts) && this.search(shape, debts);
    this.known.set(shape, debts, answer ? YES : NO);
    return answer;
  }

  /** Each debt needs that many cards of either rank that can meet a partner. */
  private enoughCanMeet(shape: number, debts: number): boolean {
    const { filled, meets } = this.problem.shapes;
    const { boardPartners } = this.problem;
    for (let value = 1; value <= 6; value++) {
      const debt = amountOf(debts, value);
      if (debt === 0) continue;
      const highs = filled[shape]! & boardPartners[value]!;
      let lowsMet = 0;
      let highsMet = 0;
      for (let lows = filled[shape]! & boardPartners[13 - value]!; lows; lows &= lows - 1) {
        const met = highs & meets[lowest(lows)]!;
        if (met) lowsMet++;
        highsMet |= met;
      }
      if (lowsMet < debt || count(highsMet) < debt) return false;
    }
    return true;
  }

  private search(shape: number, debts: number): boolean {
    const { shapes, boardValues, boardPartners, rules } = this.problem;
    const free = shapes.free[shape]!;
    // A king, or a card of a family with no debt, is needed by nobody: it goes at once.
    for (let rest = free; rest; rest &= rest - 1) {
      const value = boardValues[lowest(rest)]!;
      if (value === 13 || amountOf(debts, value) === 0) {
        return this.canPay(without(shapes, shape, lowest(rest)), debts);
      }
    }
    for (let rest = free; rest; rest &= rest - 1) {
      const value = boardValues[lowest(rest)]!;
      const less = without(shapes, shape, lowest(rest));
      const freed = rules.cover ? shapes.free[less]! & ~free : 0;
      for (let others = (rest | freed) & boardPartners[value]!; others; others &= others - 1) {
        if (this.canPay(without(shapes, less, lowest(others)), debts - oneOf(value))) return true;
      }
    }
    for (let rest = free; rest; rest &= rest - 1) {
      if (this.canPay(without(shapes, shape, lowest(rest)), debts)) return true;
    }
    return false;
  }
}
