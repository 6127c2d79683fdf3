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

/** A node is three integers: its talon with the moves made, its key, and its parent's number with its lateness. */
const NODE = 3;
const MOST_ESTIMATE = 255;

export interface Node {
  shape: number;
  talon: number;
  time: number;
  moves: number;
  /** Its number in the layer before. */
  parent: number;
}

export const sizeOf = (nodes: Int32Array): number => nodes.length / NODE;

/** Fills `node`, so that a loop over millions allocates nothing. */
export function readNode(nodes: Int32Array, index: number, node: Node): Node {
  const at = index * NODE;
  node.talon = withoutByte(nodes[at]!);
  node.moves = byteOf(nodes[at]!);
  node.shape = shapeOfKey(nodes[at + 1]!);
  node.time = timeOf(phaseOfKey(nodes[at + 1]!), byteOf(nodes[at + 2]!));
  node.parent = withoutByte(nodes[at + 2]!);
  return node;
}

export class Layer {
  size = 0;
  private nodes = new Int32Array(256 * NODE);
  private estimates = new Uint8Array(256);
  /** Open addressing on key and talon; a cell holds 1 + the number of its node, or 0. */
  private cells = new Int32Array(512);

  constructor(private readonly stock: Stock) {}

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

  /** `estimate` only ranks the node, for when there is no room for all. */
  put(cell: number, { shape, talon, time, moves, parent }: Node, estimate: number): void {
    if (this.cells[cell] === 0) this.cells[cell] = ++this.size;
    const index = this.cells[cell]! - 1;
    this.nodes[index * NODE] = withByte(talon, moves);
    this.nodes[index * NODE + 1] = keyOf(shape, time);
    this.nodes[index * NODE + 2] = withByte(parent, latenessOf(time));
    this.estimates[index] = Math.min(estimate, MOST_ESTIMATE);
    if (this.size === this.estimates.length) this.grow();
  }

  /** Empties the layer, and returns the `width` nodes with the lowest estimates. */
  drain(width: number): Int32Array {
    const { nodes, estimates, size } = this;
    this.size = 0;
    this.cells.fill(0);
    if (size <= width) return nodes.slice(0, size * NODE);
    const counts = new Int32Array(MOST_ESTIMATE + 1);
    for (let index = 0; index < size; index++) counts[estimates[index]!]!++;
    let room = width;
    let cut = 0;
    while (counts[cut]! < room) room -= counts[cut++]!;
    const kept = new Int32Array(width * NODE);
    for (let index = 0, to = 0; index < size; index++) {
      if (estimates[index]! > cut || (estimates[index] === cut && room-- <= 0)) continue;
      for (let field = 0; field < NODE; field++) kept[to++] = nodes[index * NODE + field]!;
    }
    return kept;
  }

  private grow(): void {
    const { nodes, estimates } = this;
    (this.nodes = new Int32Array(nodes.length * 2)).set(nodes);
    (this.estimates = new Uint8Array(estimates.length * 2)).set(estimates);
    this.cells = new Int32Array(this.cells.length * 2);
    const wrap = this.cells.length - 1;
    for (let index = 0; index < this.size; index++) {
      let cell = hash(nodes[index * NODE + 1]!, withoutByte(nodes[index * NODE]!)) & wrap;
      while (this.cells[cell] !== 0) cell = (cell + 1) & wrap;
      this.cells[cell] = index + 1;
    }
  }
}
