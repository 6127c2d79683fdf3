export interface Slot {
  readonly row: number;
  /** Distance of the slot's centre from the board's axis, in card widths. */
  readonly offset: number;
  /** The slots that lie directly on this one. They always come later in the board. */
  readonly coveredBy: readonly number[];
}

export interface Board {
  readonly rows: readonly number[];
  readonly overlaps: boolean;
  readonly slots: readonly Slot[];
}

/** Centred rows. Where they overlap, a card is covered by those of the next row that touch it. */
function board(rows: readonly number[], overlaps: boolean): Board {
  const places = rows.flatMap((length, row) =>
    Array.from({ length }, (_, column) => ({ row, offset: column - (length - 1) / 2 })),
  );
  const slots = places.map(({ row, offset }) => ({
    row,
    offset,
    coveredBy: places.flatMap((other, index) =>
      overlaps && other.row === row + 1 && Math.abs(other.offset - offset) < 1 ? [index] : [],
    ),
  }));
  return { rows, overlaps, slots };
}

export const PYRAMID = board([1, 2, 3, 4, 5, 6, 7], true);
export const INVERTED = board([7, 6, 5, 4, 3, 2, 1], true);
export const TEN_SLOTS = board([5, 5], false);

/** Every slot that must be emptied before this one is free, directly or through others. */
export function slotsOver(board: Board, slot: number): Set<number> {
  const over = new Set(board.slots[slot]!.coveredBy);
  for (const cover of over) board.slots[cover]!.coveredBy.forEach((next) => over.add(next));
  return over;
}
