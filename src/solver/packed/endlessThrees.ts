/**
 * An exact test for a stock turned three at a time with any number of redeals, whatever the other rules.
 *
 * What follows the taking of a card does not depend on the place from which the stock was turned to it. So
 * all the ways to the same cards can be gathered first, and those cards then tried once, with all that any
 * of their places can show. Depth-first search tries them once for each place, and must remember them all.
 */
import { before, hash, highest, lowest } from './bits';
import { AtHand } from './filters/atHand';
import { filtersFor, passesAll } from './filters/choose';
import { LeftOver } from './filters/leftOver';
import { isWin, type Problem } from './problem';
import { SHAPE, STEP, Steps, TALON, TIME } from './steps';

/** In place of a time, a state here has its tops: the set of cards that can lie on top of the waste. */
const topOf = (waste: number): number => (waste ? 1 << highest(waste) : 0);

/** Every third card from each of the tops and from the start of a pass, and the last card. */
function shownFrom(talon: number, tops: number): number {
  let shown = topOf(talon);
  // Bit 0 says whether this card shows, bit 1 the next, and bit 2 the third.
  for (let rest = talon, shows = 4; rest; rest &= rest - 1) {
    shows |= -(tops & rest & -rest) >>> 31;
    shown |= rest & -rest & -(shows & 1);
    shows = (shows >> 1) | ((shows & 1) << 2);
  }
  return shown;
}

function expand({ talonKings }: Problem, steps: Steps, shape: number, talon: number, tops: number): void {
  steps.end = 0;
  if (!steps.expandBoard(shape, talon, tops)) return;
  for (let rest = shownFrom(talon, tops); rest; rest &= rest - 1) {
    const bit = rest & -rest;
    const under = topOf(talon & (bit - 1));
    if (talonKings & bit) steps.push(shape, talon ^ bit, under, 0);
    else steps.pushEach(steps.partnersOf(lowest(bit)), talon ^ bit, under, 0);
  }
}

/** An entry is three integers: a shape, a talon, and its tops. */
const ENTRY = 3;

class Layer {
  entries = new Int32Array(ENTRY * 1024);
  end = 0;
  /** Open addressing; a cell holds where its entry ends, or 0. */
  private cells = new Int32Array(2048);

  add(shape: number, talon: number, tops: number): void {
    const { cells, entries } = this;
    let cell = hash(shape, talon) & (cells.length - 1);
    for (let end = cells[cell]!; end !== 0; end = cells[(cell = (cell + 1) & (cells.length - 1))]!) {
      if (entries[end - 2] !== talon || entries[end - 3] !== shape) continue;
      entries[end - 1]! |= tops;
      return;
    }
    entries[this.end++] = shape;
    entries[this.end++] = talon;
    entries[this.end++] = tops;
    cells[cell] = this.end;
    if (this.end === entries.length) this.grow();
  }

  clear(): void {
    this.cells.fill(0);
    this.end = 0;
  }

  private grow(): void {
    const { entries } = this;
    this.entries = new Int32Array(entries.length * 4);
    this.cells = new Int32Array(this.cells.length * 4);
    this.end = 0;
    for (let at = 0; at < entries.length; at += ENTRY)
      this.add(entries[at]!, entries[at + 1]!, entries[at + 2]!);
  }
}

export const hasEndlessThrees = ({ rules, endless }: Problem): boolean => rules.stock === 'three' && endless;

/** Whether it is proved, within `limit` states, that there is no win. It keeps two layers, and so finds no line. */
export function isLostByThrees(problem: Problem, limit: number): boolean {
  // These ask nothing of the time.
  const filters = filtersFor(problem, [AtHand, LeftOver]);
  const steps = new Steps(problem);
  let [layer, next] = [new Layer(), new Layer()];
  layer.add(problem.shape, problem.talon, topOf(problem.talon & before(problem.position.wastes[0]!.length)));
  for (let states = 0; layer.end > 0; [layer, next] = [next, layer]) {
    const { entries } = layer;
    for (let at = 0; at < layer.end; at += ENTRY) {
      const shape = entries[at]!;
      const talon = entries[at + 1]!;
      if (isWin(problem, shape, talon)) return false;
      if (!passesAll(filters, shape, talon, 0)) continue;
      if (++states > limit) return false;
      expand(problem, steps, shape, talon, entries[at + 2]!);
      const { data, end } = steps;
      for (let step = 0; step < end; step += STEP)
        next.add(data[step + SHAPE]!, data[step + TALON]!, data[step + TIME]!);
    }
    layer.clear();
  }
  return true;
}
