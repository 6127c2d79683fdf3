/**
 * Shortest lines: breadth-first search, one layer for each pair made, that drops every state whose moves
 * so far plus a lower bound cannot beat the best line known. A narrow sweep, which keeps only the most
 * promising states of each layer, finds a good line cheaply and so shrinks the next. A sweep that never
 * had to drop a state for want of room has proved the best line shortest.
 */
import { Bound } from './bound';
import type { Filter } from './filter';
import { Layer, NODE, movesAt, parentAt, shapeAt, talonAt, timeAt } from './layer';
import { isGoal, type Problem, type State } from './problem';
import { STEP, Steps } from './steps';
import { filterFor } from './verdict';

export class Sweeps {
  /** The best path found; null while none has beaten the length first given. */
  path: State[] | null = null;
  states = 0;
  private readonly steps: Steps;
  private readonly bound: Bound;
  private readonly filter: Filter;
  private readonly layer: Layer;

  /** `best` is the length of a known line, less the kings that every line must take. */
  constructor(
    private readonly problem: Problem,
    private best: number,
  ) {
    this.steps = new Steps(problem);
    this.bound = new Bound(problem);
    this.filter = filterFor(problem);
    this.layer = new Layer(problem);
  }

  /** Visits at most `width` states of a layer, and `states` in all. Returns whether the best line is proved. */
  sweep(width: number, states: number): boolean {
    const { layer, problem } = this;
    const { shape, talon, time } = problem;
    const layers: Int32Array[] = [];
    const limit = this.states + states;
    let complete = true;
    layer.put(layer.cellFor(shape, talon, time, 0), shape, talon, time, 0, 0, 0);
    while (layer.size > 0) {
      const room = Math.min(width, (limit - this.states) >> 2);
      complete &&= layer.size <= room;
      const nodes = layer.drain(room);
      layers.push(nodes);
      this.states += nodes.length / NODE;
      for (let at = 0; at < nodes.length; at += NODE) this.expand(layers, nodes, at);
    }
    return complete;
  }

  private expand(layers: Int32Array[], nodes: Int32Array, from: number): void {
    const { steps, bound, layer } = this;
    const made = movesAt(nodes, from);
    const spare = this.best - 1 - made - bound.pairs(shapeAt(nodes, from), talonAt(nodes, from));
    steps.end = 0;
    steps.expand(shapeAt(nodes, from), talonAt(nodes, from), timeAt(nodes, from), spare);
    const { data, end } = steps;
    for (let at = 0; at < end; at += STEP) {
      const shape = data[at]!;
      const talon = data[at + 1]!;
      const time = data[at + 2]!;
      const moves = made + data[at + 3]! + 1;
      const least = moves + bound.pairs(shape, talon);
      if (least >= this.best) continue;
      const cell = layer.cellFor(shape, talon, time, moves);
      if (cell < 0) continue;
      const estimate = least + bound.travel(shape, talon, time, this.best - least);
      if (estimate >= this.best) continue;
      if (isGoal(this.problem, shape, talon)) {
        this.best = moves;
        this.path = [...pathTo(layers, from), { shape, talon }];
      } else if (this.filter.passes(shape, talon, time)) {
        layer.put(cell, shape, talon, time, moves, estimate, from);
      }
    }
  }
}

function pathTo(layers: readonly Int32Array[], last: number): State[] {
  const path: State[] = [];
  let at = last;
  for (const nodes of layers.toReversed()) {
    path.unshift({ shape: shapeAt(nodes, at), talon: talonAt(nodes, at) });
    at = parentAt(nodes, at);
  }
  return path;
}
