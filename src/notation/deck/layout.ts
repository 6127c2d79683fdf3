/** The one layout step: rows as they were written, put in the order of a deck. */
import type { Board } from '../../engine/boards';
import { PILES, type Pile } from './line';

export interface Row<Cell> {
  readonly pile: Pile;
  readonly cells: readonly Cell[];
}

/** What the lengths of the rows showed, where that is not the order of the notation. */
export type Turned = 'base-first' | 'stock-first';

export interface Layout<Cell> {
  readonly cells: (Cell | null)[];
  readonly turned: Turned[];
  readonly stockFrom: number;
  /** Whether the rows have exactly the lengths of the board's. */
  readonly fits: boolean;
}

/** Fewer rows than a pyramid's could have the right lengths by chance. */
const TELLING_ROWS = 7;

/** Where rows of these lengths start, allowing `slack` cards too many or too few in all. */
const find = (rows: readonly Row<unknown>[], lengths: readonly number[], slack: number): number =>
  rows.findIndex(
    (_, from) =>
      lengths.reduce(
        (off, length, at) => off + Math.abs((rows[from + at]?.cells.length ?? 99) - length),
        0,
      ) <= slack,
  );

/**
 * Labelled piles come in any order. Rows with the lengths of the board's are the board, wherever they
 * stand and from whichever end. With `slack`, a row that is short gets gaps, and one that is long is cut,
 * so that a slip moves no card of another row.
 */
export function layOut<Cell>(written: readonly Row<Cell>[], board: Board, slack = 0): Layout<Cell> {
  const rows = PILES.flatMap((pile) => written.filter((row) => row.pile === pile));
  const stockFrom =
    board.slots.length + rows.flatMap((row) => (row.pile === 'waste' ? row.cells : [])).length;
  const lengths = board.rows.slice(0, TELLING_ROWS);
  const [topFirst, baseFirst] = [lengths, [...lengths].reverse()].map((order) => find(rows, order, slack));
  const from = lengths.length < TELLING_ROWS ? -1 : topFirst! >= 0 ? topFirst! : baseFirst!;
  if (from < 0) return { cells: rows.flatMap((row) => row.cells), turned: [], stockFrom, fits: false };

  const own = rows.splice(from, lengths.length);
  const turned: Turned[] = from > 0 ? ['stock-first'] : [];
  if (topFirst! < 0) {
    own.reverse();
    turned.push('base-first');
  }
  const cells = lengths.flatMap((length, row) =>
    Array.from({ length }, (_, at) => own[row]!.cells[at] ?? null),
  );
  return { cells: [...cells, ...rows.flatMap((row) => row.cells)], turned, stockFrom, fits: true };
}
