/** The one reader of decks, for the command, links and the page. `docs/decks.md` lists what it takes. */
import { BOARDS, type Board } from '../../engine/boards';
import { PACK } from '../../engine/cards';
import { fail, ok, type Result } from '../../engine/result';
import {
  NEARLY_A_DECK,
  deckOf,
  refusalOf,
  strayIn,
  type BlockRow,
  type Reading,
  type Refusal,
} from './block';
import { TITLE_TOKENS, hasWords, readLine, type Pile } from './line';
import { miscounted, nearestReading } from './ranks';

export const MAX_INPUT = 10_000_000;
/** Text that is plainly something else is refused early: reading megabytes of it would take many seconds. */
const LONGEST_LINE = 100_000;
const MOST_LINES = 10_000 + PACK.length;

const isTooLong = (raw: string): boolean =>
  raw.length > LONGEST_LINE && raw.replace(/\s+|#.*/g, '').length > LONGEST_LINE;

/** Only punctuation, or only a comment. There may be millions, so they are not tokenised. */
const isBlank = (raw: string): boolean =>
  !/[\p{L}\p{N}\p{So}?]/u.test(raw) || (/^\s*(?:\/\/|#[^\d#]*$)/.test(raw) && !raw.includes('deck='));

/** UTF-16 with no byte order mark comes out of a decoder with a NUL beside each letter. */
export const splitLines = (text: string): string[] =>
  text.replaceAll('\0', '').split(/\r\n|[\n\r\u0085\u2028\u2029]/);

/** The lines since the last deck. Its rows are ranks alone until a line holds cards with suits. */
interface Block {
  suited: boolean;
  pile: Pile;
  lines: number;
  rows: BlockRow[];
  /** The lines that hold no card with a suit. */
  readonly titles: BlockRow[];
}

const emptyBlock = (): Block => ({ suited: false, pile: 'board', lines: 0, rows: [], titles: [] });

function sizeOf(rows: readonly BlockRow[], suited: boolean): number {
  const tokens = rows.flatMap((row) => row.tokens);
  return suited || tokens.length === 0 ? tokens.length : nearestReading([tokens])[0]!.length;
}

/** Digits that are far from a pack were a title after all: a deal's number, a score or a time. */
function wasMeant({ rows, suited }: Block): boolean {
  if (suited || rows.length === 0) return suited;
  const { missing } = miscounted(nearestReading(rows.map((row) => row.tokens)).flat());
  return (
    PACK.length - missing.length >= NEARLY_A_DECK || rows.some(({ tokens }) => tokens.length > TITLE_TOKENS)
  );
}

function refuse({ rows, titles, suited }: Block, board: Board): Result<never, Refusal> {
  const passed = titles.filter(({ number }) => rows.every((row) => row.number !== number));
  return fail(refusalOf(rows, passed, suited, board));
}

/** Talk or a date may follow the last deck. Anything else there has no deck to be the title of. */
const isTalk = ({ tokens }: BlockRow): boolean =>
  hasWords(tokens) || (tokens.length > 1 && tokens.every(({ text }) => /^\d+$/.test(text)));

/** Every deck in the text, a deck to a line or laid out over several, for a game on this board. */
export function readDecks(text: string, board: Board = BOARDS.pyramid): Result<Reading[], Refusal> {
  if (text.length > MAX_INPUT) return fail({ code: 'too-large' });
  const decks: Reading[] = [];
  let block = emptyBlock();

  for (const [index, raw] of splitLines(text).entries()) {
    if (isBlank(raw)) continue;
    const number = index + 1;
    if (isTooLong(raw)) return fail({ code: 'long-line', line: number });
    const { pile = block.pile, tokens, cards, ranks } = readLine(raw);
    block.pile = pile;
    if (cards.length === 0 && tokens.length > 0) block.titles.push({ number, pile, tokens });
    if (++block.lines > MOST_LINES)
      return fail(block.titles[0] ? strayIn(block.titles[0])! : { code: 'no-cards' });

    const suited = block.suited || (cards.length > 0 && ranks.length === 0);
    const row = { number, pile, tokens: suited ? cards : ranks };
    if (row.tokens.length === 0) continue;
    const size = sizeOf([row], suited);
    const isWhole = size >= NEARLY_A_DECK && sizeOf(block.rows, suited) + size > PACK.length + 1;
    if (suited !== block.suited || (isWhole && block.rows.length > 0)) {
      if (wasMeant(block)) return refuse(block, board);
      block = { ...block, suited, rows: [] };
    }
    block.rows.push(row);

    const deck = deckOf(block.rows, suited, board);
    if (deck?.ok === false) return deck;
    if (deck) {
      decks.push(deck.value);
      block = emptyBlock();
    } else if (sizeOf(block.rows, suited) >= PACK.length) {
      if (wasMeant(block)) return refuse(block, board);
      block.rows = [];
    }
  }

  if (wasMeant(block) || (decks.length === 0 && block.rows.length > 0)) return refuse(block, board);
  const unread = block.titles.find((row) => decks.length === 0 || !isTalk(row));
  if (unread) return fail(strayIn(unread)!);
  return decks.length > 0 ? ok(decks) : fail({ code: 'no-cards' });
}

/** The single deck in the text. */
export function readDeck(text: string, board?: Board): Result<Reading, Refusal> {
  const decks = readDecks(text, board);
  if (!decks.ok) return decks;
  return decks.value.length === 1
    ? ok(decks.value[0]!)
    : fail({ code: 'several-decks', count: decks.value.length });
}
