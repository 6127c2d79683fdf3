import { byteOf, hash, withByte, withoutByte } from './bits';

/** 16 MB. */
const MOST_INTEGERS = 1 << 22;

/**
 * A cache from a key and a 24-bit set to a number from 1 to 255; 0 means absent. It starts small, because
 * most deals are decided within a few dozen states. At its largest it forgets, which costs only time.
 */
export class Table {
  /** Two integers an entry: the set with the value in its spare byte, then the key. */
  private cells = new Int32Array(256);
  private size = 0;

  get(key: number, set: number): number {
    return byteOf(this.cells[this.find(key, set)]!);
  }

  set(key: number, set: number, value: number): void {
    const { cells } = this;
    let at = this.find(key, set);
    if (cells[at] === 0) {
      if (this.size * 8 <= cells.length * 3) this.size++;
      else if (cells.length < MOST_INTEGERS) return this.grow().set(key, set, value);
      // Taking over the first cell of its run leaves every other run whole.
      else if (cells[(at = (hash(key, set) << 1) & (cells.length - 1))] === 0) return;
    }
    cells[at] = withByte(set, value);
    cells[at + 1] = key;
  }

  private find(key: number, set: number): number {
    const { cells } = this;
    const wrap = cells.length - 1;
    let at = (hash(key, set) << 1) & wrap;
    while (cells[at] !== 0 && (cells[at + 1] !== key || withoutByte(cells[at]!) !== set))
      at = (at + 2) & wrap;
    return at;
  }

  private grow(): this {
    const old = this.cells;
    this.cells = new Int32Array(old.length * 4);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      const to = this.find(old[from + 1]!, withoutByte(old[from]!));
      this.cells[to] = old[from]!;
      this.cells[to + 1] = old[from + 1]!;
    }
    return this;
  }
}
