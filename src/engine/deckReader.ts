/** The one reader of decks, for the command, links and the page. `docs/decks.md` lists what it takes. */
import { PACK, type Card, type Deck } from './cards';
import { readDeckLine, type DeckLine } from './deckLine';
import { fail, ok, quote, type Result } from './result';

export const MAX_DECK_INPUT = 10_000_000;
export const TOO_LARGE = 'The input is larger than the limit of 10 MB.';

const SIZE = PACK.length;
/** A block with this many cards was meant as a whole deck, not as a part of one. */
const NEARLY_A_DECK = 45;

interface Row {
  readonly number: number;
  readonly cards: readonly Card[];
}

const cardsIn = (rows: readonly Row[]): Card[] => rows.flatMap((row) => row.cards);

const hasWords = (strays: readonly string[]): boolean =>
  strays.some((token) => /\p{L}{3}|[^\p{ASCII}♣♦♥♠]{2}/u.test(token));

/**
 * The cards of a line that holds other tokens too: a whole deck inside a sentence, none for a title or
 * chatter (`as` and `ah` are words too), or null for a row of cards with a fault in it.
 */
function cardsAmidProse({ cards, strays, runs }: DeckLine): Card[] | null {
  const isDateOrCount =
    cards.length === 0 && strays.length > 1 && strays.every((token) => /^\d+$/.test(token));
  if (!hasWords(strays)) return isDateOrCount ? [] : null;
  if (cards.length <= Math.min(strays.length, 3)) return [];
  return (cards.length <= SIZE + 3 && runs.find((run) => run.length === SIZE)) || null;
}

function list(cards: readonly Card[]): string {
  return cards.length > 13
    ? `${cards.slice(0, 13).join(' ')} and ${cards.length - 13} more`
    : cards.join(' ');
}

function describeFault(rows: readonly Row[]): string {
  // A short deck swallows the start of the next one, so end it at the gap between the two.
  const gap = rows.findIndex(
    (row, at) =>
      at > 0 && row.number > rows[at - 1]!.number + 1 && cardsIn(rows.slice(0, at)).length >= NEARLY_A_DECK,
  );
  const own =
    gap > 0 && rows.slice(0, gap).every((row, at) => row.number === rows[0]!.number + at)
      ? rows.slice(0, gap)
      : rows;
  const cards = cardsIn(own);
  const missing = PACK.filter((card) => !cards.includes(card));
  const doubled = PACK.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));
  const [first, last] = [own[0]!.number, own.at(-1)!.number];
  const faults = [
    cards.length !== SIZE && `${cards.length} ${cards.length === 1 ? 'card' : 'cards'} instead of ${SIZE}`,
    doubled.length > 0 && `doubled: ${list(doubled)}`,
    missing.length > 0 && `missing: ${list(missing)}`,
  ];
  return `${first === last ? `Line ${first}` : `Lines ${first}-${last}`}: ${faults.filter(Boolean).join('; ')}.`;
}

const noCard = (line: number, token: string): string =>
  `Line ${line}: ${quote(token)} is not a card. A card is a rank and a suit, such as Th, 10h or Q♠.`;

/** Every deck in the text, a deck to a line or laid out over several. */
export function readDecks(text: string): Result<Deck[]> {
  if (text.length > MAX_DECK_INPUT) return fail(TOO_LARGE);
  const decks: Deck[] = [];
  let rows: Row[] = [];
  let firstProse: string | undefined;
  for (const [index, raw] of text.split(/\r\n|[\n\r\u0085\u2028\u2029]/).entries()) {
    if (raw === '') continue;
    const line = readDeckLine(raw);
    const stray = line.strays[0];
    const row = stray === undefined ? line.cards : cardsAmidProse(line);
    if (!row) return fail(noCard(index + 1, stray!));
    if (stray !== undefined) firstProse ??= noCard(index + 1, stray);
    if (row.length === 0) continue;
    if (rows.length > 0 && row.length >= NEARLY_A_DECK && cardsIn(rows).length + row.length > SIZE + 1) {
      return fail(describeFault(rows));
    }
    rows.push({ number: index + 1, cards: row });
    const cards = cardsIn(rows);
    if (cards.length < SIZE) continue;
    if (cards.length > SIZE || new Set(cards).size < SIZE) return fail(describeFault(rows));
    decks.push(cards);
    rows = [];
  }
  if (rows.length > 0) return fail(describeFault(rows));
  return decks.length > 0 ? ok(decks) : fail(firstProse ?? 'The input is empty: it holds no cards.');
}

/** The single deck in the text. */
export function readDeck(text: string): Result<Deck> {
  const decks = readDecks(text);
  if (!decks.ok) return decks;
  return decks.value.length === 1
    ? ok(decks.value[0]!)
    : fail(`There are ${decks.value.length} decks here; give one.`);
}
