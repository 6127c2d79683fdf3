/** Sets of up to 28 things, as 32-bit integers. */

const COUNTS = new Uint8Array(1 << 14);
for (let set = 1; set < COUNTS.length; set++) COUNTS[set] = COUNTS[set >> 1]! + (set & 1);

export const count = (set: number): number => COUNTS[set & 0x3fff]! + COUNTS[set >> 14]!;

/** Both give -1 for the empty set. */
export const highest = (set: number): number => 31 - Math.clz32(set);
export const lowest = (set: number): number => 31 - Math.clz32(set & -set);

/** Everything before `index`. */
export const before = (index: number): number => (1 << index) - 1;

export function hash(a: number, b: number): number {
  const mixed = Math.imul(a, 0x9e3779b1) ^ Math.imul(b, 0x85ebca6b);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 8;
}

/** A table from which `sum` adds up the weights of any subset of 28 things in four look-ups. */
export function sumTable(weights: readonly number[]): Int32Array {
  const table = new Int32Array(512);
  for (let index = 0; index < 28; index++) {
    const base = ((index / 7) | 0) * 128;
    const bit = 1 << (index % 7);
    const weight = index < weights.length ? weights[index]! : 0;
    for (let rest = 0; rest < bit; rest++) table[base + bit + rest] = table[base + rest]! + weight;
  }
  return table;
}

export const sum = (table: Int32Array, set: number): number =>
  (table[set & 127]! +
    table[128 + ((set >>> 7) & 127)]! +
    table[256 + ((set >>> 14) & 127)]! +
    table[384 + (set >>> 21)]!) |
  0;
