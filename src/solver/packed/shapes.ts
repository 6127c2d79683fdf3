/**
 * Of the 2^28 subsets of a pyramid only 1,430 can arise, since a card goes after its covers. Numbering
 * these shapes makes "what is free" a look-up and a board an 11-bit key.
 */
import type { Board } from '../../engine/boards';
import { before, lowest } from './bits';

export const EMPTY = 0;

export interface Shapes {
  /** The filled slots of each shape, ascending, so taking a card always lowers the shape's number. */
  readonly filled: Int32Array;
  readonly free: Int32Array;
  /** At `shape * 32 + slot`: the shape without that free slot. */
  readonly without: Uint16Array;
  /** For each slot, those that can be free at the same time. */
  readonly beside: Int32Array;
  readonly numbers: ReadonlyMap<number, number>;
}

function build(board: Board): Shapes {
  const covers = board.slots.map((slot) => slot.coveredBy.reduce((set, cover) => set | (1 << cover), 0));
  const freeIn = new Map([[before(covers.length), 0]]);
  for (const set of freeIn.keys()) {
    let free = 0;
    for (let rest = set; rest; rest &= rest - 1) {
      if (set & covers[lowest(rest)]!) continue;
      free |= rest & -rest;
      freeIn.set(set ^ (rest & -rest), 0);
    }
    freeIn.set(set, free);
  }
  const filled = Int32Array.from(freeIn.keys()).sort();
  const free = filled.map((set) => freeIn.get(set)!);
  const numbers = new Map<number, number>();
  const without = new Uint16Array(filled.length * 32);
  const beside = new Int32Array(covers.length);
  filled.forEach((set, shape) => {
    numbers.set(set, shape);
    for (let rest = free[shape]!; rest; rest &= rest - 1) {
      without[shape * 32 + lowest(rest)] = numbers.get(set ^ (rest & -rest))!;
      beside[lowest(rest)]! |= free[shape]! ^ (rest & -rest);
    }
  });
  return { filled, free, without, beside, numbers };
}

const built = new Map<string, Shapes>();

/** Keyed by value, because a position that crossed to the worker holds a copy of its board. */
export function shapesOf(board: Board): Shapes {
  const key = board.rows.join();
  if (!built.has(key)) built.set(key, build(board));
  return built.get(key)!;
}
