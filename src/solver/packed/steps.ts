/**
 * The rules a second time, for speed. Turning is not a branch: a step is "turn until this card shows,
 * then pair it". Pairing it on a later pass instead gains nothing, since the turns can still be made.
 */
import { before, highest, lowest } from './bits';
import { PASS, moment, withoutFreeKings, type Problem } from './problem';

/** A step is four integers: the shape, talon and time after it, and the moves made before its pair. */
export const STEP = 4;

/** A stack of steps. Each search owns one, so the inner loop allocates nothing. */
export class Steps {
  data = new Int32Array(1024);
  end = 0;
  private shape = 0;
  private free = 0;
  private budget = 0;

  constructor(private readonly problem: Problem) {}

  /** Pushes every step from a state that takes at most `budget` moves before its pair, soonest first. */
  expand(shape: number, talon: number, time: number, budget: number): void {
    const { shapes, boardValues, boardPartners, talonKings, open } = this.problem;
    this.shape = shape;
    this.free = shapes.free[shape]!;
    this.budget = budget;
    for (let rest = this.free; rest; rest &= rest - 1) {
      const slot = lowest(rest);
      const less = shapes.without[shape * 32 + slot]!;
      for (
        let others = rest & (rest - 1) & boardPartners[boardValues[slot]!]!;
        others;
        others &= others - 1
      ) {
        this.push(shapes.without[less * 32 + lowest(others)]!, talon, time, 0);
      }
    }

    const place = time % PASS;
    const pass = time >> 5;
    const stock = talon & ~before(place);
    const waste = talon ^ stock;
    const top = highest(waste & ~talonKings);
    let dug = talon;
    let digging = 0;
    for (let kings = waste & ~before(top + 1); kings; kings ^= 1 << highest(kings)) {
      // Under a closed stock, taking a king that is in nobody's way may still save turns later.
      if (!open) this.walk(stock, dug & waste, dug, pass, digging, -1, 0, 0);
      dug ^= 1 << highest(kings);
      digging++;
    }
    if (top >= 0) this.pairWithBoard(top, dug, pass, place, digging);
    // The top card comes round again only to meet the card before it, or to be had without digging.
    if (open) this.walk(stock, waste, talon, pass, 0, top, talon ^ dug, digging);
    else this.walk(stock, dug & waste, dug, pass, digging, -1, 0, 0);
  }

  /** Of the steps from `first` on, pops the one whose fourth integer is least, and returns where it now is. */
  popBest(first: number): number {
    const { data } = this;
    const last = (this.end -= STEP);
    let best = last;
    for (let at = last - STEP; at >= first; at -= STEP) if (data[at + 3]! <= data[best + 3]!) best = at;
    for (let field = 0; field < STEP; field++) {
      const moved = data[last + field]!;
      data[last + field] = data[best + field]!;
      data[best + field] = moved;
    }
    return last;
  }

  /**
   * Turns through `stock`, then redeals and turns through `nextPass`. `top` is the waste's top card
   * once the `digging` kings in `cover` have been taken off it.
   */
  private walk(
    stock: number,
    nextPass: number,
    talon: number,
    pass: number,
    moves: number,
    top: number,
    cover: number,
    digging: number,
  ): void {
    const { open, talonKings, talonValues, talonPartners, lastPass, endless } = this.problem;
    for (let rest = stock; rest && moves <= this.budget; rest &= rest - 1, moves++) {
      const card = lowest(rest);
      const bit = 1 << card;
      if (bit & talonKings) {
        // From an open stock a king goes for the one move that turning it would cost.
        if (open) talon ^= bit;
        else this.walk(rest ^ bit, nextPass, talon ^ bit, pass, moves + 2, -1, 0, 0);
      } else if (open) {
        this.pairWithBoard(card, talon, pass, card, moves);
        if (top >= 0 && talonPartners[talonValues[top]!]! & bit) {
          const left = talon ^ bit ^ (1 << top) ^ cover;
          this.push(this.shape, left, moment(left, pass, card), moves + digging);
        }
        top = card;
        cover = digging = 0;
      } else {
        this.pairWithBoard(card, talon, pass, card, moves + 1);
      }
    }
    if (nextPass && pass < lastPass)
      this.walk(nextPass, 0, talon, endless ? 0 : pass + 1, moves + 1, -1, 0, 0);
  }

  private pairWithBoard(card: number, talon: number, pass: number, place: number, moves: number): void {
    const { shapes, boardPartners, talonValues } = this.problem;
    const left = talon ^ (1 << card);
    for (let slots = this.free & boardPartners[talonValues[card]!]!; slots; slots &= slots - 1) {
      this.push(shapes.without[this.shape * 32 + lowest(slots)]!, left, moment(left, pass, place), moves);
    }
  }

  private push(shape: number, talon: number, time: number, moves: number): void {
    if (moves > this.budget) return;
    if (this.end === this.data.length) {
      const grown = new Int32Array(this.end * 2);
      grown.set(this.data);
      this.data = grown;
    }
    const { data, end, problem } = this;
    data[end] = withoutFreeKings(problem.shapes, problem.boardKings, shape);
    data[end + 1] = talon;
    data[end + 2] = time;
    data[end + 3] = moves;
    this.end = end + STEP;
  }
}
