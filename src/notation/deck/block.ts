/** The lines that should make one deck: the deck, or what is wrong with them. */
import type { Board } from '../../engine/boards';
import { PACK, type Deck, type Rank } from '../../engine/cards';
import { fail, ok, type Result } from '../../engine/result';
import { layOut, type Layout, type Turned } from './layout';
import type { Pile } from './line';
import { miscounted, nearestReading, wholeReadings } from './ranks';
import type { Token } from './tokens';
import { rankIn, withSuits, type Written } from './written';

export interface Reading {
  readonly deck: Deck;
  /** False where ranks alone were given: the deck's suits are then made up, and must not be shown. */
  readonly suited: boolean;
  readonly turned: readonly Turned[];
  /** Where the stock starts in the deck: after the board, and after any cards labelled as the waste. */
  readonly stockFrom: number;
}

/** Lines count from 1. */
export type Lines = readonly [first: number, last: number];

export type DeckFault =
  | { readonly code: 'too-large' | 'no-cards' }
  | { readonly code: 'long-line'; readonly line: number }
  | { readonly code: 'stray'; readonly line: number; readonly token: string }
  | { readonly code: 'pile-first'; readonly line: number; readonly pile: Exclude<Pile, 'board'> }
  | { readonly code: 'several-decks'; readonly count: number }
  /** `place` counts from 1, and is the first at which two readings differ. */
  | { readonly code: 'ambiguous'; readonly lines: Lines; readonly place: number; readonly either: Rank[] }
  | {
      readonly code: 'miscount';
      readonly lines: Lines;
      readonly count: number;
      readonly extra: readonly Written[];
      readonly missing: readonly Written[];
      readonly suited: boolean;
    };

/** `partial` holds what could be read, in the order of a deck, with null for what could not. */
export type Refusal = DeckFault & { readonly partial?: readonly (Written | null)[] };

export interface BlockRow {
  readonly number: number;
  readonly pile: Pile;
  readonly tokens: readonly Token[];
}

/** A block with this many cards was meant as a whole deck, not as a part of one. */
export const NEARLY_A_DECK = 45;
/** The slips in a faulty paste that still leave its rows recognisable. */
const SLACK = 2;

const linesOf = (rows: readonly BlockRow[]): Lines => [rows[0]!.number, rows.at(-1)!.number];

function place<Cell>(rows: readonly BlockRow[], cells: Cell[][], board: Board, slack = 0): Layout<Cell> {
  const filled = rows.map(({ pile }, at) => ({ pile, cells: cells[at]! }));
  return layOut(filled, board, slack);
}

function cellsOf(rows: readonly BlockRow[], suited: boolean): (Written | null)[][] {
  const tokens = rows.map((row) => row.tokens);
  if (!suited) return nearestReading(tokens);
  return tokens.map((row) => row.map((token) => token.card ?? nearestReading([[token]])[0]![0]!));
}

/** The decks that the rows can be read as. Where the board's shape singles some out, only those. */
function candidates(rows: readonly BlockRow[], suited: boolean, board: Board): Layout<Written | null>[] {
  const tokens = rows.map((row) => row.tokens);
  if (suited && tokens.flat().length !== PACK.length) return [];
  const cards = tokens.map((row) => row.map(({ card }) => card ?? null));
  const all = cards.flat();
  const isPack = new Set(all).size === PACK.length && !all.includes(null);
  const readings: (Written | null)[][][] = suited ? (isPack ? [cards] : []) : wholeReadings(tokens);
  const layouts = readings.map((cells) => place(rows, cells, board));
  return layouts.some(({ fits }) => fits) ? layouts.filter(({ fits }) => fits) : layouts;
}

/** Null where the rows are not, or not yet, a whole pack. */
export function deckOf(
  rows: readonly BlockRow[],
  suited: boolean,
  board: Board,
): Result<Reading, Refusal> | null {
  const [only, ...others] = candidates(rows, suited, board);
  if (!only) return null;
  const { cells, turned, stockFrom } = only;
  const { pile, number } = rows[0]!;
  if (pile !== 'board' && rows.length > 1 && rows.every((row) => row.pile !== 'board'))
    return fail({ code: 'pile-first', line: number, pile });
  const partial = cells.map((cell, at) => (others.every((other) => other.cells[at] === cell) ? cell : null));
  const doubt = partial.indexOf(null);
  if (doubt < 0) return ok({ deck: withSuits(cells) as Deck, suited, turned, stockFrom });
  const either = [...new Set([only, ...others].map((reading) => rankIn(reading.cells[doubt]!)))];
  return fail({ code: 'ambiguous', lines: linesOf(rows), place: doubt + 1, either, partial });
}

/** A short deck swallows the start of the next one, so it ends at the gap between the two. */
function ownRows(rows: readonly BlockRow[], cells: readonly unknown[][]): number {
  const gap = rows.findIndex((row, at) => row.number !== rows[0]!.number + at);
  return gap > 0 && cells.slice(0, gap).flat().length >= NEARLY_A_DECK ? gap : rows.length;
}

export const strayIn = ({ number, tokens }: Omit<BlockRow, 'pile'>, suited = true): DeckFault | undefined => {
  const stray = tokens.find((token) => !(suited ? token.card : token.ranks));
  return stray && { code: 'stray', line: number, token: stray.text };
};

/** Why rows make no deck. `titles` are the lines among them that were passed over. */
export function refusalOf(
  all: readonly BlockRow[],
  titles: readonly BlockRow[],
  suited: boolean,
  board: Board,
): Refusal {
  const rows = all.slice(0, ownRows(all, cellsOf(all, suited)));
  const cells = cellsOf(rows, suited);
  const cards = cells.flat();
  // A typo in a short row makes it look like a title. It shows when the deck lacks just that many cards.
  const suspect = titles.filter(({ tokens }) => tokens.length === PACK.length - cards.length).at(-1);
  const mended = suspect && rows.length > 1 ? [...rows, suspect].sort((a, b) => a.number - b.number) : rows;
  const partial = place(mended, cellsOf(mended, suited), board, SLACK).cells;

  const stray = mended.map((row) => strayIn(row, suited)).find((fault) => fault);
  if (stray) return { ...stray, partial };
  const { extra, missing } = suited
    ? {
        extra: PACK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card)),
        missing: PACK.filter((card) => !cards.includes(card)),
      }
    : miscounted(cards as Rank[]);
  return { code: 'miscount', lines: linesOf(rows), count: cards.length, extra, missing, suited, partial };
}
