/**
 * Giza's eight columns. As part of the board they would make 94 million shapes, so they are searched as a
 * talon that is never turned: place `n` covers place `n - 8`.
 */
import { lowest } from '../bits';
import type { Problem } from '../problem';
import type { Steps } from '../steps';
import type { Stock } from './stock';

export const COLUMNS = 8;

export class Columns implements Stock {
  readonly start = 0;
  readonly circular = true;

  constructor(
    private readonly problem: Problem,
    private readonly steps: Steps,
  ) {}

  turnsBetween(): number {
    return 0;
  }

  turnsToEmpty(): number {
    return 0;
  }

  expand(talon: number): void {
    const { steps } = this;
    const { talonValues, talonPartners } = this.problem;
    const tops = talon & ~(talon >> COLUMNS) & ~(talon >> (2 * COLUMNS));
    for (let rest = tops; rest; rest &= rest - 1) {
      const card = lowest(rest);
      const left = talon ^ (1 << card);
      steps.pushEach(steps.partnersOf(card), left, 0, 0);
      for (let others = rest & left & talonPartners[talonValues[card]!]!; others; others &= others - 1) {
        steps.push(steps.shape, left ^ (others & -others), 0, 0);
      }
    }
  }
}
