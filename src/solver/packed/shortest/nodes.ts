/** The states that a search has reached, each with its moves, less those that another makes pointless. */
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
} from '../bits';
import type { PathStep } from '../problem';
import type { Stock } from '../stocks/stock';

/** A node is four integers: its talon and moves; its key; its parent and lateness; its link and estimate. */
const NODE = 4;
/** In place of a key: a better node has been found. */
const BEATEN = 1 << 31;
/** Nodes are numbered in 24 bits. Number 0 is none. */
export const MOST_NODES = 16_000_000;

export interface State {
  shape: number;
  talon: number;
  time: number;
  moves: number;
}

export class Nodes {
  /** The number of the last node. */
  size = 0;
  private data = new Int32Array(512 * NODE);
  /** Open addressing on key and talon. A cell holds a node's number, and a byte of its hash that spares most visits to it. */
  private cells = new Int32Array(1024);

  constructor(private readonly stock: Stock) {}

  /** Fills `state`, so that a loop over millions allocates nothing. Returns whether the node is still of use. */
  read(node: number, state: State): boolean {
    const { data } = this;
    const at = node * NODE;
    const key = data[at + 1]! & ~BEATEN;
    state.talon = withoutByte(data[at]!);
    state.moves = byteOf(data[at]!);
    state.shape = shapeOfKey(key);
    state.time = timeOf(phaseOfKey(key), byteOf(data[at + 2]!));
    return key === data[at + 1];
  }

  estimateOf(node: number): number {
    return byteOf(this.data[node * NODE + 3]!);
  }

  /** The link is the search's own, for keeping nodes in lists. */
  linkOf(node: number): number {
    return withoutByte(this.data[node * NODE + 3]!);
  }

  mark(node: number, link: number, estimate: number): void {
    this.data[node * NODE + 3] = withByte(link, estimate);
  }

  /**
   * The cell for a new state, or -1 if it is pointless: one with the same cards can turn on to its time
   * for no more moves. It takes over the cell of a state that it makes pointless in the same way.
   */
  cellFor({ shape, talon, time, moves }: State): number {
    const { cells, data, stock } = this;
    const key = keyOf(shape, time);
    const wrap = cells.length - 1;
    const hashed = hash(key, talon);
    let cell = hashed & wrap;
    for (; cells[cell] !== 0; cell = (cell + 1) & wrap) {
      if (byteOf(cells[cell]!) !== byteOf(hashed)) continue;
      const at = withoutByte(cells[cell]!) * NODE;
      if (data[at + 1] !== key || withoutByte(data[at]!) !== talon) continue;
      const lead = moves - byteOf(data[at]!);
      const lateness = byteOf(data[at + 2]!);
      if (lead >= 0 && stock.turnsBetween(talon, lateness, latenessOf(time)) <= lead) return -1;
      if (lead <= 0 && stock.turnsBetween(talon, latenessOf(time), lateness) <= -lead) break;
    }
    return cell;
  }

  add(cell: number, { shape, talon, time, moves }: State, parent: number, estimate: number): void {
    const { cells, data } = this;
    const key = keyOf(shape, time);
    const at = ++this.size * NODE;
    if (cells[cell] !== 0) data[withoutByte(cells[cell]!) * NODE + 1]! |= BEATEN;
    cells[cell] = withByte(this.size, byteOf(hash(key, talon)));
    data[at] = withByte(talon, moves);
    data[at + 1] = key;
    data[at + 2] = withByte(parent, latenessOf(time));
    this.mark(this.size, 0, estimate);
    // Memory that is never written to costs nothing, while each array outgrown lingers: so grow in long strides.
    if (at + NODE === data.length)
      (this.data = new Int32Array(Math.min(data.length * 16, NODE << 24))).set(data);
    if (this.size * 4 > cells.length * 3) this.spread();
  }

  pathTo(last: number): PathStep[] {
    const states: State[] = [];
    for (let node = last; node; node = withoutByte(this.data[node * NODE + 2]!)) {
      states.unshift({ shape: 0, talon: 0, time: 0, moves: 0 });
      this.read(node, states[0]!);
    }
    return states.map(({ shape, talon, moves }, at) => ({
      shape,
      talon,
      wait: at > 0 ? moves - states[at - 1]!.moves - 1 : 0,
    }));
  }

  private spread(): void {
    const { data } = this;
    const cells = (this.cells = new Int32Array(this.cells.length * (this.size < 500_000 ? 4 : 2)));
    const wrap = cells.length - 1;
    for (let node = 1; node <= this.size; node++) {
      if (data[node * NODE + 1]! & BEATEN) continue;
      const hashed = hash(data[node * NODE + 1]!, withoutByte(data[node * NODE]!));
      let cell = hashed & wrap;
      while (cells[cell] !== 0) cell = (cell + 1) & wrap;
      cells[cell] = withByte(node, byteOf(hashed));
    }
  }
}
