/** Every bit trick and packed layout of the search. */

// Sets of up to 28 things, as 32-bit integers.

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
  const stirred = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return stirred ^ (stirred >>> 16);
}

/** A table from which `sum` adds up the weights of any subset of 28 things in four look-ups. */
export function sumTable(weights: readonly number[]): Int32Array {
  const table = new Int32Array(512);
  for (let index = 0; index < weights.length; index++) {
    const base = ((index / 7) | 0) * 128;
    const bit = 1 << (index % 7);
    for (let rest = 0; rest < bit; rest++) table[base + bit + rest] = table[base + rest]! + weights[index]!;
  }
  return table;
}

export const sum = (table: Int32Array, set: number): number =>
  (table[set & 127]! +
    table[128 + ((set >>> 7) & 127)]! +
    table[256 + ((set >>> 14) & 127)]! +
    table[384 + (set >>> 21)]!) |
  0;

// A talon is a set of up to 24 cards, which leaves its integer a spare byte.

export const TALON_SIZE = 24;
export const withByte = (low: number, byte: number): number => (byte << 24) | low;
export const byteOf = (word: number): number => word >>> 24;
export const withoutByte = (word: number): number => word & 0xffffff;

// A time is a phase and a lateness. Of two states with the same cards and phase, the less late is no worse.

export const MAX_PHASE = (1 << 20) - 1;
export const timeOf = (phase: number, lateness: number): number => (phase << 8) | lateness;
export const phaseOf = (time: number): number => time >> 8;
export const latenessOf = (time: number): number => time & 255;

// A moment is a pass and a place in the talon: cards before the place lie in the waste. It fits a lateness.

export const MAX_PASS = 6;
export const passOf = (moment: number): number => moment >> 5;
export const placeOf = (moment: number): number => moment & 31;

/** The place is moved up to the stock's top card, so that equal moments are equal numbers. */
export function momentOf(talon: number, pass: number, place: number): number {
  const stock = talon & ~before(place);
  return (pass << 5) | (stock ? lowest(stock) : TALON_SIZE);
}

// A key is a shape and a phase: with a talon, all that two states must share to be compared.

export const keyOf = (shape: number, time: number): number => (phaseOf(time) << 11) | shape;
export const shapeOfKey = (key: number): number => key & 2047;
export const phaseOfKey = (key: number): number => key >> 11;
