/**
 * Short lines: breadth-first search, one layer for each step, that drops every state whose moves so far
 * plus a lower bound cannot beat the best line known. A narrow sweep, which keeps only the most promising
 * states of each layer, finds a good line cheaply and so shrinks the next. A sweep that never had to drop
 * a state for want of room has proved the best line shortest.
 */
import type { Bound } from './bounds/bound';
import type { Aim } from './depthFirst';
import { passesAll } from './filters/choose';
import { Layer, readNode, sizeOf, type Node } from './layer';
import type { PathStep, Problem } from './problem';
import { SHAPE, STEP, Steps, TALON, TIME, WAIT } from './steps';

/** A node holds its moves in a byte. */
const MOST_MOVES = 255;

const WIDTHS = [48, 8192];
const LAYERS = 32;

const blankNode = (): Node => ({ shape: 0, talon: 0, time: 0, moves: 0, parent: 0 });

export class Sweeps {
  /** The best path found; null while none has beaten the length first given. */
  path: PathStep[] | null = null;
  states = 0;
  private readonly steps: Steps;
  private readonly layer: Layer;
  private readonly from = blankNode();
  private readonly to = blankNode();

  /** `best` is the length of a known line, less the kings that take no step. */
  constructor(
    private readonly problem: Problem,
    private readonly aim: Aim,
    private readonly bound: Bound,
    private best: number,
  ) {
    this.steps = new Steps(problem);
    this.layer = new Layer(this.steps.stock);
    this.best = Math.min(best, MOST_MOVES + 1);
  }

  /** Sweeps ever wider, within `limit` states but at least once. Returns whether the best line is proved. */
  widen(limit: number): boolean {
    for (const [index, width] of WIDTHS.entries()) {
      if ((index === 0 || width * LAYERS < limit) && this.sweep(width, Infinity)) return true;
    }
    return limit > this.states && this.sweep(Infinity, limit);
  }

  /** Keeps `width` states of each layer, and gives up at `limit` states in all. Returns whether it dropped none. */
  private sweep(width: number, limit: number): boolean {
    const { layer, problem, steps } = this;
    const start = { ...blankNode(), shape: problem.shape, talon: problem.talon, time: steps.stock.start };
    const layers: Int32Array[] = [];
    let complete = true;
    layer.put(layer.cellFor(start), start, 0);
    while (layer.size > 0) {
      complete &&= layer.size <= width;
      const nodes = layer.drain(width);
      layers.push(nodes);
      this.states += sizeOf(nodes);
      for (let index = 0; index < sizeOf(nodes); index++) {
        this.expand(layers, nodes, index);
        // A state takes about three times the memory while its layer is being gathered.
        if (this.states + 3 * layer.size > limit) return false;
      }
    }
    return complete && this.best <= MOST_MOVES && !steps.stock.cutShort;
  }

  private expand(layers: Int32Array[], nodes: Int32Array, index: number): void {
    const { steps, bound, layer, aim, to } = this;
    const from = readNode(nodes, index, this.from);
    steps.end = 0;
    steps.expand(
      from.shape,
      from.talon,
      from.time,
      this.best - 1 - from.moves - bound.removals(from.shape, from.talon),
    );
    const { data, end } = steps;
    to.parent = index;
    for (let at = 0; at < end; at += STEP) {
      const shape = (to.shape = data[at + SHAPE]!);
      const talon = (to.talon = data[at + TALON]!);
      const time = (to.time = data[at + TIME]!);
      to.moves = from.moves + data[at + WAIT]! + 1;
      const least = to.moves + bound.removals(shape, talon);
      if (least >= this.best) continue;
      const cell = layer.cellFor(to);
      if (cell < 0) continue;
      const estimate = least + bound.travel(shape, talon, time, this.best - least);
      if (estimate >= this.best) continue;
      if (aim.isReached(shape, talon)) {
        this.best = to.moves;
        this.path = pathTo(layers, to);
      } else if (passesAll(aim.filters, shape, talon, time)) {
        layer.put(cell, to, estimate);
      }
    }
  }
}

function pathTo(layers: readonly Int32Array[], last: Node): PathStep[] {
  const nodes = [last];
  for (let depth = layers.length - 1; depth >= 0; depth--) {
    nodes.unshift(readNode(layers[depth]!, nodes[0]!.parent, blankNode()));
  }
  return nodes.map(({ shape, talon, moves }, at) => ({
    shape,
    talon,
    wait: at > 0 ? moves - nodes[at - 1]!.moves - 1 : 0,
  }));
}
