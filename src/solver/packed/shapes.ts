/**
 * Of the 2^28 subsets of a pyramid only 1,430 can arise, since a card goes after its covers. Numbering
 * these shapes makes "what is free" a look-up and a board an 11-bit key.
 */
import type { Board } from '../../engine/boards';
import { before, lowest } from './bits';

export const EMPTY = 0;
export const SHAPE_SLOTS = 28;

export interface Shapes {
  /** The filled slots of each shape, ascending, so taking a card always lowers the shape's number. */
  readonly filled: Int32Array;
  readonly free: Int32Array;
  readonly less: Uint16Array;
  /** For each slot, those that it can leave with: neither over nor under it, or under `cover` touching it. */
  readonly meets: Int32Array;
  readonly numbers: ReadonlyMap<number, number>;
}

/** The shape without one of its free slots. */
export const without = (shapes: Shapes, shape: number, slot: number): number =>
  shapes.less[shape * 32 + slot]!;

function build(board: Board, cover: boolean): Shapes {
  const covers = board.slots
    .slice(0, SHAPE_SLOTS)
    .map((slot) => slot.coveredBy.reduce((set, over) => set | (1 << over), 0));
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
  const less = new Uint16Array(filled.length * 32);
  const meets = Int32Array.from(covers, (over, slot) =>
    cover ? covers.reduce((set, others, under) => set | (((others >> slot) & 1) << under), over) : 0,
  );
  filled.forEach((set, shape) => {
    numbers.set(set, shape);
    for (let rest = free[shape]!; rest; rest &= rest - 1) {
      less[shape * 32 + lowest(rest)] = numbers.get(set ^ (rest & -rest))!;
      meets[lowest(rest)]! |= free[shape]! ^ (rest & -rest);
    }
  });
  return { filled, free, less, meets, numbers };
}

const built = [new Map<Board, Shapes>(), new Map<Board, Shapes>()];

/** The shapes of a board's first 28 slots. */
export function shapesOf(board: Board, cover: boolean): Shapes {
  const known = built[Number(cover)]!;
  if (!known.has(board)) known.set(board, build(board, cover));
  return known.get(board)!;
}
