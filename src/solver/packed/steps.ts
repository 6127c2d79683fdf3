/**
 * The rules a second time, for speed. Turning is not a branch: a step is "turn until these cards show,
 * then remove them". This file holds the board's part, and `stocks/` the part of each kind of stock.
 */
import { lowest } from './bits';
import { withoutFreeKings, type Problem } from './problem';
import { without } from './shapes';
import { stockFor } from './stocks/choose';
import type { Stock } from './stocks/stock';

/** A step is four integers: the state after it, and the moves made before its removal. */
export const STEP = 4;
export const SHAPE = 0;
export const TALON = 1;
export const TIME = 2;
export const WAIT = 3;

export const ANY_WAIT = 255;

/** A stack of steps. Each search owns one, so the inner loop allocates nothing. */
export class Steps {
  readonly stock: Stock;
  data = new Int32Array(STEP * 64);
  end = 0;
  /** Of the state being expanded: its shape, and the longest wait worth pushing. */
  shape = 0;
  budget = 0;
  private free = 0;

  constructor(private readonly problem: Problem) {
    this.stock = stockFor(problem, this);
  }

  /** Pushes a state's steps, soonest first. Those that wait for more than `budget` moves may be left out. */
  expand(shape: number, talon: number, time: number, budget: number): void {
    this.budget = budget;
    if (this.expandBoard(shape, talon, time)) this.stock.expand(talon, time);
  }

  /** Pushes the steps within the board. Returns whether any other is worth trying. */
  expandBoard(shape: number, talon: number, time: number): boolean {
    const { shapes, boardValues, boardPartners, rules, kingSlots } = this.problem;
    const free = shapes.free[shape]!;
    this.shape = shape;
    this.free = free;
    const cornered = this.cornered(talon);
    for (let rest = cornered || free; rest; rest &= rest - 1) {
      const slot = lowest(rest);
      const less = without(shapes, shape, slot);
      const freed = rules.cover ? shapes.free[less]! & ~free : 0;
      const beside = (cornered ? free : rest) & ~(1 << slot);
      for (let others = (beside | freed) & boardPartners[boardValues[slot]!]!; others; others &= others - 1) {
        this.push(without(shapes, less, lowest(others)), talon, time, 0);
      }
    }
    if (cornered) return false;
    for (let rest = free & kingSlots; rest; rest &= rest - 1)
      this.push(without(shapes, shape, lowest(rest)), talon, time, 0);
    return true;
  }

  /**
   * A free card that must go and whose partners all lie free on the board, as a set of one; else 0. Sound
   * for any rules: the card must go with one of them, and making that pair now only frees cards.
   */
  private cornered(talon: number): number {
    const { shapes, boardValues, boardPartners, talonPartners, mustSlots, kingSlots } = this.problem;
    const covered = shapes.filled[this.shape]! ^ this.free;
    for (let rest = this.free & mustSlots & ~kingSlots; rest; rest &= rest - 1) {
      const value = boardValues[lowest(rest)]!;
      if (!(talon & talonPartners[value]!) && !(covered & boardPartners[value]!)) return rest & -rest;
    }
    return 0;
  }

  /** The free board cards that match a talon card. */
  partnersOf(card: number): number {
    return this.free & this.problem.boardPartners[this.problem.talonValues[card]!]!;
  }

  /** A step for each of `slots`, which lead to the same talon and time. */
  pushEach(slots: number, talon: number, time: number, wait: number): void {
    for (let rest = slots; rest; rest &= rest - 1) {
      this.push(without(this.problem.shapes, this.shape, lowest(rest)), talon, time, wait);
    }
  }

  push(shape: number, talon: number, time: number, wait: number): void {
    if (this.end === this.data.length) {
      const grown = new Int32Array(this.end * 2);
      grown.set(this.data);
      this.data = grown;
    }
    const { data, end, problem } = this;
    data[end + SHAPE] = withoutFreeKings(problem.shapes, problem.boardKings, shape);
    data[end + TALON] = talon;
    data[end + TIME] = time;
    data[end + WAIT] = wait;
    this.end = end + STEP;
  }

  swap(a: number, b: number): void {
    const { data } = this;
    for (let field = 0; field < STEP; field++) {
      const moved = data[a + field]!;
      data[a + field] = data[b + field]!;
      data[b + field] = moved;
    }
  }
}
