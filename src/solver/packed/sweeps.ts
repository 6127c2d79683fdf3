/**
 * A sweep is a breadth-first search, one layer for each step, that drops every state whose moves so far
 * plus a lower bound cannot beat the best line known. A narrow one keeps only the most promising states of
 * each layer. One that never had to drop a state for want of room has proved that nothing is shorter.
 */
import { count } from './bits';
import type { Bound } from './bounds/bound';
import type { Aim } from './depthFirst';
import { passesAll } from './filters/choose';
import { Layer, type Node } from './layer';
import type { PathStep, Problem } from './problem';
import { ANY_WAIT, SHAPE, STEP, Steps, TALON, TIME, WAIT } from './steps';
import type { Stock } from './stocks/stock';

/** A node holds its moves in a byte. */
const MOST_MOVES = 255;
/** All that is kept of a past state is its origin: its parent's number, and which of that one's steps it was. */
const STEP_BITS = 10;
const WIDEST = 1 << (32 - STEP_BITS);

export interface Swept {
  /** The shortest path found, if any beat the length given. */
  readonly path: PathStep[] | null;
  readonly length: number;
  readonly complete: boolean;
  readonly states: number;
}

export class Sweeps {
  private readonly steps: Steps;
  private readonly bound: Bound;
  private readonly layer: Layer;
  private readonly from: Node = { shape: 0, talon: 0, time: 0, moves: 0 };
  private readonly to: Node = { shape: 0, talon: 0, time: 0, moves: 0 };
  private best = 0;
  /** The origins of each layer, and of each step of the best path. */
  private trail: Int32Array[] = [];
  private found: number[] | null = null;

  constructor(
    readonly problem: Problem,
    private readonly aim: Aim,
    Kind: new (problem: Problem, stock: Stock) => Bound,
  ) {
    this.steps = new Steps(problem);
    this.bound = new Kind(problem, this.steps.stock);
    this.layer = new Layer(this.steps.stock);
  }

  /** Seeks a line of fewer moves than `beat`, with `width` states to a layer and `limit` in all. */
  sweep(beat: number, width: number, limit: number): Swept {
    const { layer, problem, steps } = this;
    const { shape, talon } = problem;
    // The kings that take no step are counted from the start.
    const start = {
      shape,
      talon,
      time: steps.stock.start,
      moves: count(problem.boardKings) + count(problem.ignoredKings),
    };
    this.best = Math.min(beat, MOST_MOVES + 1);
    this.trail = [];
    this.found = null;
    this.offer(start, 0);
    let complete = true;
    let states = 0;
    while (layer.size > 0) {
      complete &&= layer.size <= width;
      const origins = layer.close(width);
      this.trail.push(origins);
      for (let index = 0; index < origins.length; index++) {
        this.expand(index);
        if (++states + layer.size <= limit && layer.size < WIDEST) continue;
        layer.close(0);
        complete = false;
        break;
      }
    }
    complete &&= this.best <= MOST_MOVES && !steps.stock.cutShort;
    this.trail = [];
    return { path: this.found && this.replay(this.found), length: this.best, complete, states };
  }

  private expand(index: number): void {
    const { steps, from, to } = this;
    this.layer.read(index, from);
    steps.end = 0;
    steps.expand(
      from.shape,
      from.talon,
      from.time,
      this.best - 1 - from.moves - this.bound.removals(from.shape, from.talon),
    );
    const { data, end } = steps;
    for (let at = 0, origin = index << STEP_BITS; at < end; at += STEP, origin++) {
      to.shape = data[at + SHAPE]!;
      to.talon = data[at + TALON]!;
      to.time = data[at + TIME]!;
      to.moves = from.moves + data[at + WAIT]! + 1;
      this.offer(to, origin);
    }
  }

  private offer(node: Node, origin: number): void {
    const { bound, layer, aim } = this;
    const { shape, talon, time } = node;
    const least = node.moves + bound.removals(shape, talon);
    if (least >= this.best) return;
    const cell = layer.cellFor(node);
    if (cell < 0) return;
    const estimate = least + bound.travel(shape, talon, time);
    if (estimate >= this.best) return;
    if (aim.isReached(shape, talon)) {
      this.best = node.moves;
      this.found = this.trail.reduceRight(
        (later, origins) => [origins[later[0]! >>> STEP_BITS]!, ...later],
        [origin],
      );
    } else if (passesAll(aim.filters, shape, talon, time)) {
      layer.put(cell, node, estimate, origin);
    }
  }

  private replay(origins: readonly number[]): PathStep[] {
    const { steps, problem } = this;
    const path = [{ shape: problem.shape, talon: problem.talon, time: steps.stock.start, wait: 0 }];
    for (const origin of origins.slice(1)) {
      const { shape, talon, time } = path.at(-1)!;
      steps.end = 0;
      steps.expand(shape, talon, time, ANY_WAIT);
      const step = steps.data.subarray((origin & ((1 << STEP_BITS) - 1)) * STEP);
      path.push({ shape: step[SHAPE]!, talon: step[TALON]!, time: step[TIME]!, wait: step[WAIT]! });
    }
    return path;
  }
}
