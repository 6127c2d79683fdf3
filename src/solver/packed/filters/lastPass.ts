/**
 * An exact test for the last pass of an open stock in a game that must use the whole pack.
 *
 * With no redeal to come the waste is a stack, and the stock is always a tail of one list. What can be
 * done from (shape, place) without touching the waste's present cards does not depend on those cards, so
 * it is worked out once and shared by every waste. That replaces 2^24 wastes with at most 1,430 × 25
 * summaries, and decides the deals in which depth-first search is lost.
 *
 * A set of outcomes is kept as an array by shape, each element a set of places in the stock.
 */
import { before, highest, lowest } from '../bits';
import type { Filter } from './filter';
import type { Problem } from '../problem';
import { EMPTY, without } from '../shapes';

const EVEN = 0x55555555;

export class LastPass implements Filter {
  /** It knows only pairs of free cards: no king that leaves alone, and no covering pair. */
  static supports({ toThirteen, wholePack, lastPass, rules }: Problem): boolean {
    return !toThirteen && !rules.cover && wholePack && lastPass === 0 && rules.stock === 'open';
  }

  /** The summaries, end to end: an integer for each shape, closed by -1. */
  private pool = new Int32Array(1 << 16);
  private used = 1;
  /** At `shape * 25 + place`: where its summary starts in the pool, or 0. */
  private readonly starts: Int32Array;
  private readonly spare: Int32Array[] = [];
  private readonly end: number;

  constructor(private readonly problem: Problem) {
    this.starts = new Int32Array(problem.shapes.filled.length * 25);
    this.end = problem.talonValues.length;
  }

  passes(shape: number, talon: number, time: number): boolean {
    const place = Math.min(time, this.end);
    let outcomes = this.borrow();
    this.merge(outcomes, this.summary(shape, place));
    for (let waste = talon & before(place); waste; waste ^= 1 << highest(waste)) {
      const taken = this.take(highest(waste), outcomes, shape);
      outcomes = this.close(taken, shape);
    }
    const wins = outcomes[EMPTY]! >> this.end !== 0;
    this.giveBack(outcomes, shape);
    return wins;
  }

  /** Everything that can follow (shape, place) with the waste left, in the end, as it was. */
  private summary(shape: number, place: number): number {
    const known = this.starts[shape * 25 + place]!;
    if (known) return known;
    const { shapes, boardValues, boardPartners, talonValues } = this.problem;
    const free = shapes.free[shape]!;
    let firstSteps: Int32Array;
    if (place < this.end) {
      // Turn the stock's top card, do anything above it, and pair it off again.
      const start = this.summary(shape, place + 1);
      const above = this.borrow();
      this.merge(above, start);
      firstSteps = this.take(place, above, shape);
    } else {
      firstSteps = this.borrow();
    }
    const forStock = place < this.end ? boardPartners[talonValues[place]!]! : 0;
    for (let rest = free; rest; rest &= rest - 1) {
      const less = without(shapes, shape, lowest(rest));
      if (forStock & rest & -rest) firstSteps[less]! |= 2 << place;
      for (
        let others = rest & (rest - 1) & boardPartners[boardValues[lowest(rest)]!]!;
        others;
        others &= others - 1
      ) {
        firstSteps[without(shapes, less, lowest(others))]! |= 1 << place;
      }
    }
    const outcomes = this.close(firstSteps, shape);
    outcomes[shape]! |= 1 << place;
    return (this.starts[shape * 25 + place] = this.pack(outcomes, shape));
  }

  /** The outcomes of pairing `card`, on top of the waste, with the board or the stock. Uses up `from`. */
  private take(card: number, from: Int32Array, largest: number): Int32Array {
    const { shapes, boardPartners, talonPartners, talonValues } = this.problem;
    const onBoard = boardPartners[talonValues[card]!]!;
    const inStock = talonPartners[talonValues[card]!]!;
    const taken = this.borrow();
    for (let shape = largest; shape >= 0; shape--) {
      const places = from[shape]!;
      if (places === 0) continue;
      taken[shape]! |= (places & inStock) << 1;
      for (let slots = shapes.free[shape]! & onBoard; slots; slots &= slots - 1) {
        taken[without(shapes, shape, lowest(slots))]! |= places;
      }
    }
    this.giveBack(from, largest);
    return taken;
  }

  /** All that can follow any of `from`. Earlier ones go first, and mostly hold the later. Uses up `from`. */
  private close(from: Int32Array, largest: number): Int32Array {
    const outcomes = this.borrow();
    for (let shape = largest; shape >= 0; shape--) {
      for (let places = from[shape]! & ~outcomes[shape]!; places; places &= ~outcomes[shape]!) {
        this.merge(outcomes, this.summary(shape, lowest(places)));
      }
    }
    this.giveBack(from, largest);
    return outcomes;
  }

  private merge(outcomes: Int32Array, start: number): void {
    const { pool } = this;
    for (let at = start, entry = pool[at]!; entry >= 0; entry = pool[++at]!) {
      outcomes[entry >> 14]! |= ((entry & 0x1fff) * 0x2001) & (EVEN << ((entry >> 13) & 1));
    }
  }

  /** Cards go in twos, so a shape's places are all even or all odd, and fold into 13 bits without loss. */
  private pack(outcomes: Int32Array, largest: number): number {
    if (this.used + largest + 2 > this.pool.length) {
      const grown = new Int32Array(this.pool.length * 2);
      grown.set(this.pool);
      this.pool = grown;
    }
    const start = this.used;
    for (let shape = largest; shape >= 0; shape--) {
      const places = outcomes[shape]!;
      if (places)
        this.pool[this.used++] =
          (shape << 14) | (places & EVEN ? 0 : 0x2000) | ((places | (places >> 13)) & 0x1fff);
    }
    this.pool[this.used++] = -1;
    this.giveBack(outcomes, largest);
    return start;
  }

  private borrow(): Int32Array {
    return this.spare.pop() ?? new Int32Array(this.problem.shapes.filled.length);
  }

  private giveBack(outcomes: Int32Array, largest: number): void {
    this.spare.push(outcomes.fill(0, 0, largest + 1));
  }
}
