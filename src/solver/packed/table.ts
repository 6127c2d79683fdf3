import { hash } from './bits';

/**
 * A hash table from a shape and a 24-bit set to a small positive number; 0 means absent. It starts small,
 * because most deals are decided within a few dozen states, and doubles when three quarters full.
 */
export class Table {
  /** Two integers an entry: the set, then `value << 11 | shape`. */
  private cells = new Int32Array(512);
  private size = 0;

  get(shape: number, set: number): number {
    return this.cells[this.find(shape, set) + 1]! >> 11;
  }

  set(shape: number, set: number, value: number): void {
    const at = this.find(shape, set);
    if (this.cells[at + 1] === 0) this.size++;
    this.cells[at] = set;
    this.cells[at + 1] = (value << 11) | shape;
    if (this.size * 8 > this.cells.length * 3) this.grow();
  }

  private find(shape: number, set: number): number {
    const { cells } = this;
    const wrap = cells.length - 1;
    let at = (hash(shape, set) << 1) & wrap;
    while (cells[at + 1] !== 0 && (cells[at] !== set || (cells[at + 1]! & 2047) !== shape))
      at = (at + 2) & wrap;
    return at;
  }

  private grow(): void {
    const old = this.cells;
    this.cells = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const to = this.find(old[from + 1]! & 2047, old[from]!);
      this.cells[to] = old[from]!;
      this.cells[to + 1] = old[from + 1]!;
    }
  }
}
