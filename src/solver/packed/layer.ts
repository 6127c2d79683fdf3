/** The states reached after the same number of pairs, less those that another makes pointless. */
import { before, count, hash } from './bits';
import { PASS, type Problem } from './problem';

/** A node is three integers: `moves << 24 | talon`, `estimate << 19 | time << 11 | shape`, and its parent. */
export const NODE = 3;

export const movesAt = (nodes: Int32Array, at: number): number => nodes[at]! >>> 24;
export const talonAt = (nodes: Int32Array, at: number): number => nodes[at]! & 0xffffff;
export const shapeAt = (nodes: Int32Array, at: number): number => nodes[at + 1]! & 2047;
export const timeAt = (nodes: Int32Array, at: number): number => (nodes[at + 1]! >> 11) & 255;
export const parentAt = (nodes: Int32Array, at: number): number => nodes[at + 2]!;
const estimateAt = (nodes: Int32Array, at: number): number => nodes[at + 1]! >> 19;

export class Layer {
  private end = 0;
  private nodes = new Int32Array(256 * NODE);
  /** Open addressing on shape and talon; a cell holds where its node ends, or 0. */
  private cells = new Int32Array(512);

  constructor(private readonly problem: Problem) {}

  get size(): number {
    return this.end / NODE;
  }

  /**
   * The cell for a new state, or -1 if it is pointless: one with the same cards can turn on to its time
   * for no more moves. It takes over the cell of a state that it makes pointless in the same way.
   */
  cellFor(shape: number, talon: number, time: number, moves: number): number {
    const { cells, nodes } = this;
    const wrap = cells.length - 1;
    let cell = hash(shape, talon) & wrap;
    for (; cells[cell] !== 0; cell = (cell + 1) & wrap) {
      const at = cells[cell]! - NODE;
      if (talonAt(nodes, at) !== talon || shapeAt(nodes, at) !== shape) continue;
      if (movesAt(nodes, at) + this.turns(talon, timeAt(nodes, at), time) <= moves) return -1;
      if (moves + this.turns(talon, time, timeAt(nodes, at)) <= movesAt(nodes, at)) break;
    }
    return cell;
  }

  put(
    cell: number,
    shape: number,
    talon: number,
    time: number,
    moves: number,
    estimate: number,
    parent: number,
  ): void {
    if (this.cells[cell] === 0) this.cells[cell] = this.end += NODE;
    const at = this.cells[cell]! - NODE;
    this.nodes[at] = (moves << 24) | talon;
    this.nodes[at + 1] = (estimate << 19) | (time << 11) | shape;
    this.nodes[at + 2] = parent;
    if (this.end === this.nodes.length) this.grow();
  }

  /** Empties the layer, and returns the `width` nodes with the lowest estimates. */
  drain(width: number): Int32Array {
    const { nodes, end } = this;
    this.end = 0;
    this.cells.fill(0);
    if (end <= width * NODE) return nodes.slice(0, end);
    const counts = new Int32Array(512);
    for (let at = 0; at < end; at += NODE) counts[estimateAt(nodes, at)]!++;
    let room = width;
    let cut = 0;
    while (counts[cut]! < room) room -= counts[cut++]!;
    const kept = new Int32Array(width * NODE);
    for (let at = 0, to = 0; at < end; at += NODE) {
      if (estimateAt(nodes, at) > cut || (estimateAt(nodes, at) === cut && room-- <= 0)) continue;
      for (let field = 0; field < NODE; field++) kept[to++] = nodes[at + field]!;
    }
    return kept;
  }

  private turns(talon: number, from: number, to: number): number {
    if (from === to) return 0;
    if (to < from && !this.problem.endless) return 1000;
    const passes = to < from ? 1 : (to >> 5) - (from >> 5);
    return (
      passes * (count(talon) + 1) + count(talon & before(to % PASS)) - count(talon & before(from % PASS))
    );
  }

  private grow(): void {
    const nodes = new Int32Array(this.nodes.length * 2);
    nodes.set(this.nodes);
    this.nodes = nodes;
    this.cells = new Int32Array(this.cells.length * 2);
    const wrap = this.cells.length - 1;
    for (let at = 0; at < this.end; at += NODE) {
      let cell = hash(shapeAt(nodes, at), talonAt(nodes, at)) & wrap;
      while (this.cells[cell] !== 0) cell = (cell + 1) & wrap;
      this.cells[cell] = at + NODE;
    }
  }
}
