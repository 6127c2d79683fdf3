/**
 * Some talon cards can never show again: on the last pass, those under a waste card that nothing can take;
 * three at a turn, also those that no removal can bring to the top. The board must do without them.
 */
import { turnSize } from '../../../engine/rules';
import { before, highest, latenessOf, lowest, passOf, phaseOf, placeOf } from '../bits';
import type { Problem } from '../problem';
import { AtHand } from './atHand';
import { excess, larger, sidesOf, type Sides } from './families';
import type { Filter } from './filter';

export class InReach implements Filter {
  /** One waste, so that the order of the talon never changes. */
  static supports(problem: Problem): boolean {
    return AtHand.supports(problem) && problem.position.wastes.length === 1;
  }

  private readonly atHand: AtHand;
  private readonly sides: Sides;
  private readonly byThrees: boolean;
  /** By shape: 1 + the talon cards that are kings or have a partner in it. */
  private readonly takeable: Int32Array;

  constructor(private readonly problem: Problem) {
    this.atHand = new AtHand(problem);
    this.sides = sidesOf(problem);
    this.byThrees = turnSize(problem.rules) === 3;
    this.takeable = new Int32Array(problem.shapes.filled.length);
  }

  passes(shape: number, talon: number, time: number): boolean {
    const reach = this.byThrees
      ? this.reachByThrees(shape, talon, time)
      : this.reachOneByOne(shape, talon, time);
    if (reach === talon) return true;
    if (this.problem.wholePack) return false;
    const { boardLows, boardHighs, talonLows, talonHighs } = this.sides;
    const filled = this.problem.shapes.filled[shape]!;
    const debts = larger(
      excess(boardLows.in(filled), talonHighs.in(reach)),
      excess(boardHighs.in(filled), talonLows.in(reach)),
    );
    return this.atHand.canPay(shape, debts);
  }

  private reachOneByOne(shape: number, talon: number, time: number): number {
    const { lastPass, rules, talonValues, talonPartners } = this.problem;
    if (passOf(time) < lastPass) return talon;
    let buried = talon & before(placeOf(time));
    const stock = rules.stock === 'open' ? talon ^ buried : 0;
    const takeable = this.takeableIn(shape);
    for (let top = highest(buried); buried; top = highest(buried)) {
      if (!(takeable & (1 << top)) && !(stock & talonPartners[talonValues[top]!]!)) break;
      buried ^= 1 << top;
    }
    return talon ^ buried;
  }

  /** Grows the set of cards that may be taken until it stands still. Each is supposed to find a partner. */
  private reachByThrees(shape: number, talon: number, time: number): number {
    const takeable = this.takeableIn(shape);
    const redeals = latenessOf(time) < this.problem.lastPass;
    const waste = talon & before(phaseOf(time));
    let shown = waste ? 1 << highest(waste) : 0;
    for (let rest = talon ^ waste, turned = 1; rest; rest &= rest - 1, turned++) {
      if (turned % 3 === 0 || !(rest & (rest - 1))) shown |= rest & -rest;
    }
    for (let known = -1; known !== shown;) {
      known = shown;
      let previous = 0;
      let least = 0;
      let most = 0;
      for (let rest = talon; rest; rest &= rest - 1) {
        const bit = rest & -rest;
        // Between `least` and `most` cards will lie before this one, and it shows if they are two in three.
        if (redeals && most - least + (least % 3) >= 2) shown |= bit;
        if (shown & takeable & bit) shown |= previous;
        else least++;
        most++;
        previous = bit;
      }
    }
    return shown & takeable;
  }

  private takeableIn(shape: number): number {
    const { shapes, boardValues, talonPartners, talonKings } = this.problem;
    if (this.takeable[shape] === 0) {
      let cards = talonKings;
      for (let rest = shapes.filled[shape]!; rest; rest &= rest - 1)
        cards |= talonPartners[boardValues[lowest(rest)]!]!;
      this.takeable[shape] = cards + 1;
    }
    return this.takeable[shape]! - 1;
  }
}
