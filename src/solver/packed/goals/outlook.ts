/**
 * The least shortfall that a state could reach with every talon card always at hand. Every real line is a
 * line of that easier game too, so none does better. As in `AtHand`, only the debts of the talon matter.
 */
import { count, lowest } from '../bits';
import { amountOf, excess, oneOf, sidesOf, type Sides } from '../filters/families';
import type { Problem } from '../problem';
import { without } from '../shapes';
import { Table } from '../table';
import type { Shortfall } from './shortfall';

/** The table holds up to 255, and understating a shortfall is safe. */
const MOST = 254;

export class Outlook {
  private readonly known = new Table();
  private readonly sides: Sides;

  constructor(
    private readonly problem: Problem,
    private readonly shortfall: Shortfall,
  ) {
    this.sides = sidesOf(problem);
  }

  from(shape: number, talon: number): number {
    const { boardLows, boardHighs, talonLows, talonHighs } = this.sides;
    const filled = this.problem.shapes.filled[shape]!;
    const lowDebts = excess(boardLows.in(filled), talonHighs.in(talon));
    const highDebts = excess(boardHighs.in(filled), talonLows.in(talon));
    // They differ only in a position that was written down, and then the smaller is safe.
    return this.least(shape, lowDebts - excess(lowDebts, highDebts));
  }

  private least(shape: number, debts: number): number {
    const known = this.known.get(shape, debts);
    if (known) return known - 1;
    const least = Math.min(MOST, this.search(shape, debts));
    this.known.set(shape, debts, least + 1);
    return least;
  }

  private search(shape: number, debts: number): number {
    const { shapes, boardValues, boardPartners } = this.problem;
    const free = shapes.free[shape]!;
    for (let rest = free; rest; rest &= rest - 1) {
      const value = boardValues[lowest(rest)]!;
      if (value === 13 || amountOf(debts, value) === 0)
        return this.least(without(shapes, shape, lowest(rest)), debts);
    }
    let least = this.shortfall.leastAt(shape);
    for (let rest = free; rest && least > 0; rest &= rest - 1) {
      const value = boardValues[lowest(rest)]!;
      const less = without(shapes, shape, lowest(rest));
      for (let others = rest & boardPartners[value]!; others; others &= others - 1) {
        least = Math.min(least, this.least(without(shapes, less, lowest(others)), debts - oneOf(value)));
      }
      const hasSpare = count(shapes.filled[shape]! & boardPartners[13 - value]!) > amountOf(debts, value);
      if (hasSpare) least = Math.min(least, this.least(less, debts));
    }
    return least;
  }
}
