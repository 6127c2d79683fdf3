/** The lines from a position, grown a step at a time in whatever order a search likes. */
import { count } from '../bits';
import type { Bound } from '../bounds/bound';
import type { Aim } from '../depthFirst';
import { passesAll } from '../filters/choose';
import type { Problem } from '../problem';
import { SHAPE, STEP, TALON, TIME, WAIT, type Steps } from '../steps';
import { Nodes, type State } from './nodes';

/** Where lines are to lead, and what is known of how far that is. */
export interface Quest extends Aim {
  readonly problem: Problem;
  readonly steps: Steps;
  readonly bound: Bound;
}

export class Tree {
  readonly nodes: Nodes;
  /** The node that ends the shortest line found, or 0. */
  end = 0;
  private readonly from: State = { shape: 0, talon: 0, time: 0, moves: 0 };
  private readonly to: State = { shape: 0, talon: 0, time: 0, moves: 0 };

  /** Only lines of fewer moves than `beat` are kept, and it falls with each that is found. */
  constructor(
    readonly quest: Quest,
    public beat: number,
  ) {
    const { shape, talon, boardKings, ignoredKings } = quest.problem;
    this.nodes = new Nodes(quest.steps.stock);
    // The kings that take no step are counted from the start.
    const moves = count(boardKings) + count(ignoredKings);
    const least = moves + quest.bound.removals(shape, talon);
    if (least < beat) this.offer({ shape, talon, time: quest.steps.stock.start, moves }, 0, least);
  }

  /**
   * Adds the children of a node whose moves, with the removals to come, are from `low` to `high`. Returns the
   * least such sum above `high`, or `beat`.
   */
  grow(node: number, low: number, high: number): number {
    const { from, to } = this;
    const { steps, bound } = this.quest;
    let next = this.beat;
    if (!this.nodes.read(node, from)) return next;
    steps.end = 0;
    steps.expand(
      from.shape,
      from.talon,
      from.time,
      next - 1 - from.moves - bound.removals(from.shape, from.talon),
    );
    const { data, end } = steps;
    for (let at = 0; at < end; at += STEP) {
      to.shape = data[at + SHAPE]!;
      to.talon = data[at + TALON]!;
      to.time = data[at + TIME]!;
      to.moves = from.moves + data[at + WAIT]! + 1;
      const least = to.moves + bound.removals(to.shape, to.talon);
      if (least > high) next = Math.min(next, least);
      else if (least >= low && least < this.beat) this.offer(to, node, least);
    }
    return next;
  }

  /** How many removals a node still needs, at least. */
  removalsAt(node: number): number {
    this.nodes.read(node, this.to);
    return this.quest.bound.removals(this.to.shape, this.to.talon);
  }

  private offer(state: State, parent: number, least: number): void {
    const { nodes, quest } = this;
    const { shape, talon, time } = state;
    const cell = nodes.cellFor(state);
    if (cell < 0) return;
    if (quest.isReached(shape, talon)) {
      nodes.add(cell, state, parent, least);
      this.end = nodes.size;
      this.beat = state.moves;
    } else if (passesAll(quest.filters, shape, talon, time)) {
      const estimate = least + quest.bound.travel(shape, talon, time, this.beat - least);
      if (estimate < this.beat) nodes.add(cell, state, parent, estimate);
    }
  }
}
