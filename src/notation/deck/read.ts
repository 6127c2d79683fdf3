/**
 * The one reader of decks, for the command, links and the page. `docs/decks.md` lists what it takes.
 * Its stages are `lines`, `tokens`, `rows`, the grouping of rows into decks here, and `block`.
 */
import { BOARDS, type Board } from '../../engine/boards';
import { PACK } from '../../engine/cards';
import { fail, ok, type Result } from '../../engine/result';
import { NEARLY_A_DECK, cellsOf, deckOf, refusalOf, strayIn, type Reading, type Refusal } from './block';
import { linesOf } from './lines';
import { LONGEST_ROW, PLAINLY_RANKS, rowOf, weigh, type Row } from './rows';

export const MAX_INPUT = 10_000_000;
/** Text that is plainly something else is refused early: reading megabytes of it would take many seconds. */
const MOST = { inLine: 100_000, toDeck: 1_000_000 };
/** What a line counts for at least, so that a deck comes within about 10,000 of them. */
const LINE_COST = 99;

const sizeOf = (rows: readonly Row[]): number => cellsOf(rows).flat().length;

/** A few ranks that make no deck were a title after all: a deal's number, a score or a time. */
const arePlainlyCards = (rows: readonly Row[]): boolean =>
  rows.some(({ kind, tokens }) => kind === 'cards' || weigh(tokens) > LONGEST_ROW) ||
  weigh(rows.flatMap(({ tokens }) => tokens)) >= PLAINLY_RANKS ||
  (rows.length > 1 && sizeOf(rows) >= NEARLY_A_DECK);

/** Every deck in the text, a deck to a line or laid out over several, for a game on this board. */
export function readDecks(text: string, board: Board = BOARDS.pyramid): Result<Reading[], Refusal> {
  if (text.length > MAX_INPUT) return fail({ code: 'too-large' });
  const decks: Reading[] = [];
  // Since the last deck: every line, those that are taken for the next deck, and their length.
  let [seen, rows, read]: [Row[], Row[], number] = [[], [], 0];
  const refuse = (): Result<never, Refusal> => fail(refusalOf(rows, seen, board));

  for (const line of linesOf(text)) {
    const { length } = line.text.replace(/\s+/g, '');
    if (length > MOST.inLine) return fail({ code: 'long-line', line: line.lines[0] });
    if ((read += Math.max(length, LINE_COST)) > MOST.toDeck) break;
    const row = rowOf(line, seen.at(-1)?.pile);
    seen.push(row);
    const isAmidCards = rows[0]?.kind === 'cards';
    if (row.kind === 'title' || (isAmidCards && !arePlainlyCards([row]))) continue;

    const isWhole = sizeOf([row]) >= NEARLY_A_DECK && sizeOf(rows) + sizeOf([row]) > PACK.length + 1;
    if (isWhole || (row.kind === 'cards' && !isAmidCards)) {
      if (arePlainlyCards(rows)) return refuse();
      rows = [];
    }
    rows.push(row);
    const deck = deckOf(rows, board);
    if (deck?.ok === false) return deck;
    if (deck) {
      decks.push(deck.value);
      [seen, rows, read] = [[], [], 0];
    } else if (sizeOf(rows) >= PACK.length) return refuse();
  }

  const isCutOff = read > MOST.toDeck;
  if (arePlainlyCards(rows) || (decks.length === 0 && rows.length > 0)) return refuse();
  const unread = seen.find((row) => strayIn(row) && (decks.length === 0 || isCutOff || !row.isTalk));
  if (unread) return fail(strayIn(unread)!);
  return decks.length > 0 && !isCutOff ? ok(decks) : fail({ code: 'no-cards' });
}

/** The single deck in the text. */
export function readDeck(text: string, board?: Board): Result<Reading, Refusal> {
  const decks = readDecks(text, board);
  if (!decks.ok) return decks;
  const count = decks.value.length;
  return count === 1 ? ok(decks.value[0]!) : fail({ code: 'several-decks', count });
}
