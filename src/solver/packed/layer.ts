/** The states reached after the same number of steps, less those that another makes pointless. */
import {
  byteOf,
  hash,
  keyOf,
  latenessOf,
  phaseOfKey,
  shapeOfKey,
  timeOf,
  withByte,
  withoutByte,
} from './bits';
import type { Stock } from './stocks/stock';

/** A node is three integers: its talon with the moves made, its key, and its rank with its lateness. */
const NODE = 3;
const MOST_RANK = 1023;

export interface Node {
  shape: number;
  talon: number;
  time: number;
  moves: number;
}

/** It gathers one layer while the one before is read, and reuses the memory of both. */
export class Layer {
  /** How many nodes have been gathered. */
  size = 0;
  private nodes = new Int32Array(256 * NODE);
  private previous = new Int32Array(0);
  private origins = new Int32Array(256);
  /** Open addressing on key and talon; a cell holds 1 + the number of its node, or 0. */
  private cells = new Int32Array(512);

  constructor(private readonly stock: Stock) {}

  /** A node of the layer that was last closed. It fills `node`, so that a loop over millions allocates nothing. */
  read(index: number, node: Node): void {
    const { previous } = this;
    const at = index * NODE;
    node.talon = withoutByte(previous[at]!);
    node.moves = byteOf(previous[at]!);
    node.shape = shapeOfKey(previous[at + 1]!);
    node.time = timeOf(phaseOfKey(previous[at + 1]!), byteOf(previous[at + 2]!));
  }

  /**
   * The cell for a new state, or -1 if it is pointless: one with the same cards can turn on to its time
   * for no more moves. It takes over the cell of a state that it makes pointless in the same way.
   */
  cellFor({ shape, talon, time, moves }: Node): number {
    const { cells, nodes, stock } = this;
    const key = keyOf(shape, time);
    const wrap = cells.length - 1;
    let cell = hash(key, talon) & wrap;
    for (; cells[cell] !== 0; cell = (cell + 1) & wrap) {
      const at = (cells[cell]! - 1) * NODE;
      if (nodes[at + 1] !== key || withoutByte(nodes[at]!) !== talon) continue;
      const lead = moves - byteOf(nodes[at]!);
      const lateness = byteOf(nodes[at + 2]!);
      if (lead >= 0 && stock.turnsBetween(talon, lateness, latenessOf(time)) <= lead) return -1;
      if (lead <= 0 && stock.turnsBetween(talon, latenessOf(time), lateness) <= -lead) break;
    }
    return cell;
  }

  /** The lower its `rank`, the sooner a node is kept when there is no room for all. */
  put(cell: number, { shape, talon, time, moves }: Node, rank: number, origin: number): void {
    if (this.cells[cell] === 0) this.cells[cell] = ++this.size;
    const index = this.cells[cell]! - 1;
    this.nodes[index * NODE] = withByte(talon, moves);
    this.nodes[index * NODE + 1] = keyOf(shape, time);
    this.nodes[index * NODE + 2] = withByte(Math.min(rank, MOST_RANK), latenessOf(time));
    this.origins[index] = origin;
    if (this.size === this.origins.length) this.grow();
  }

  /** Keeps the best `width` nodes for `read`, and starts a new layer. Returns the origins of those kept. */
  close(width: number): Int32Array {
    if (this.size > width) this.narrow(width);
    const { nodes, size } = this;
    this.nodes = this.previous.length === nodes.length ? this.previous : new Int32Array(nodes.length);
    this.previous = nodes;
    this.size = 0;
    this.cells.fill(0);
    return this.origins.slice(0, size);
  }

  private narrow(width: number): void {
    const { nodes, origins, size } = this;
    const counts = new Int32Array(MOST_RANK + 1);
    for (let index = 0; index < size; index++) counts[withoutByte(nodes[index * NODE + 2]!)]!++;
    let room = width;
    let cut = 0;
    while (counts[cut]! < room) room -= counts[cut++]!;
    this.size = 0;
    for (let index = 0; index < size; index++) {
      const rank = withoutByte(nodes[index * NODE + 2]!);
      if (rank > cut || (rank === cut && room-- <= 0)) continue;
      for (let field = 0; field < NODE; field++)
        nodes[this.size * NODE + field] = nodes[index * NODE + field]!;
      origins[this.size++] = origins[index]!;
    }
  }

  private grow(): void {
    const { nodes, origins } = this;
    (this.nodes = new Int32Array(nodes.length * 2)).set(nodes);
    (this.origins = new Int32Array(origins.length * 2)).set(origins);
    this.cells = new Int32Array(this.cells.length * 2);
    const wrap = this.cells.length - 1;
    for (let index = 0; index < this.size; index++) {
      let cell = hash(nodes[index * NODE + 1]!, withoutByte(nodes[index * NODE]!)) & wrap;
      while (this.cells[cell] !== 0) cell = (cell + 1) & wrap;
      this.cells[cell] = index + 1;
    }
  }
}
