/** The largest places with which the board and, under it, the piles fit a room. */

export interface PlaceSizes {
  readonly width: number;
  readonly height: number;
  readonly pileWidth: number;
  readonly pileHeight: number;
}

/** The height of one line of the piles' labels, and the gap between board and piles. */
const LABEL = 32;
const GAP = 8;
/** Undo and Redo stand on either side of the top row. */
const CORNER = 62;
const WIDEST = 68;
/** The most that one side of a place may be of the other. */
const LONGEST = 1.25;

export function sizePlaces(
  room: { readonly width: number; readonly height: number },
  rows: readonly number[],
  piles: { readonly places: number; readonly columns: number; readonly labelLines: number },
): PlaceSizes {
  const lines = Math.ceil(piles.places / piles.columns);
  const line = (room.height - GAP - (lines > 0 ? LABEL * piles.labelLines : 0)) / (rows.length + lines);
  const width = Math.min(
    WIDEST,
    room.width / Math.max(...rows),
    (room.width - 2 * CORNER) / rows[0]!,
    line * LONGEST,
  );
  const pileWidth = Math.min(WIDEST, room.width / piles.columns);
  return {
    width,
    height: Math.min(line, width * LONGEST),
    pileWidth,
    pileHeight: Math.min(line, pileWidth * LONGEST),
  };
}
