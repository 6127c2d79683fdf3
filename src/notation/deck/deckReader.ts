/** The one reader of decks, for the command, links and the page. `docs/decks.md` lists what it takes. */
import type { Card, Deck } from '../../engine/cards';
import { readDeckLine, type DeckLine, type Pile } from './deckLine';
import { NEARLY_A_DECK, SIZE, cardsIn, deckOf, describeFault, noCard, type Row } from './deckRows';
import { fail, ok, type Result } from '../../engine/result';

export const MAX_DECK_INPUT = 10_000_000;
export const TOO_LARGE = 'The input is larger than the limit of 10 MB.';

/** A line with no words and no cards, such as a date, is a title only if it is short. */
const TITLE_TOKENS = 8;

/** Text that is plainly something else is refused early: reading megabytes of it would take many seconds. */
const LONGEST_LINE = 100_000;
const MOST_PASSED_OVER = 10_000;

const isTooLong = (raw: string): boolean =>
  raw.length > LONGEST_LINE && raw.replace(/\s+|#.*/g, '').length > LONGEST_LINE;

const hasWords = (strays: readonly string[]): boolean =>
  strays.some((token) => /\p{L}{3}|[^\p{ASCII}♣♦♥♠]{2}/u.test(token));

const isDate = (strays: readonly string[]): boolean => strays.length > 1 && /^\d+$/.test(strays.join(''));

/**
 * The cards of a line that holds other tokens too: a whole deck inside a sentence, none for a title or
 * chatter (`as` and `ah` are words too), or null for a row of cards with a fault in it.
 */
function cardsAmidProse({ cards, strays, runs }: DeckLine): Card[] | null {
  if (!hasWords(strays)) return cards.length === 0 && strays.length <= TITLE_TOKENS ? [] : null;
  if (cards.length <= Math.min(strays.length, 3)) return [];
  return (cards.length <= SIZE + 3 && runs.find((run) => run.length === SIZE)) || null;
}

interface PassedOver {
  readonly number: number;
  readonly line: DeckLine;
}

const blame = ({ number, line }: PassedOver): string => noCard(number, line.strays[0]!);

/** A typo in a short row makes it look like a title. It shows when the deck lacks just that many cards. */
function faultOf(rows: readonly Row[], passed: readonly PassedOver[], fault: string): string {
  const lacks = SIZE - cardsIn(rows).length;
  const suspect = passed.findLast(({ line }) => line.cards.length + line.strays.length === lacks);
  return suspect && rows.length > 1 ? `${blame(suspect)} ${fault}` : fault;
}

/** Every deck in the text, a deck to a line or laid out over several. */
export function readDecks(text: string): Result<Deck[]> {
  if (text.length > MAX_DECK_INPUT) return fail(TOO_LARGE);
  const decks: Deck[] = [];
  let rows: Row[] = [];
  let passed: PassedOver[] = [];
  let pile: Pile = 'board';
  const refuse = (fault = describeFault(rows)): Result<never> => fail(faultOf(rows, passed, fault));

  for (const [index, raw] of text.split(/\r\n|[\n\r\u0085\u2028\u2029]/).entries()) {
    if (raw.trim() === '') continue;
    const number = index + 1;
    if (isTooLong(raw))
      return fail(`Line ${number} is far too long for a deck. Start each deck on a new line.`);
    const line = readDeckLine(raw);
    const cards = line.strays.length === 0 ? line.cards : cardsAmidProse(line);
    if (!cards) return fail(blame({ number, line }));
    pile = line.pile ?? pile;
    if (cards.length === 0) {
      if (line.strays.length > 0) passed.push({ number, line });
      if (passed.length > MOST_PASSED_OVER) return fail(blame(passed[0]!));
      continue;
    }
    if (rows.length > 0 && cards.length >= NEARLY_A_DECK && cardsIn(rows).length + cards.length > SIZE + 1)
      return refuse();
    rows.push({ number, cards, pile });
    if (cardsIn(rows).length < SIZE) continue;
    const deck = deckOf(rows);
    if (!deck.ok) return refuse(deck.error);
    decks.push(deck.value);
    [rows, passed, pile] = [[], [], 'board'];
  }
  if (rows.length > 0) return refuse();
  // Chatter may follow the last deck. Anything else there has no deck to be the title of.
  const unread = passed.find(
    ({ line }) => decks.length === 0 || !(hasWords(line.strays) || isDate(line.strays)),
  );
  if (unread) return fail(blame(unread));
  return decks.length > 0 ? ok(decks) : fail('The input is empty: it holds no cards.');
}

/** The single deck in the text. */
export function readDeck(text: string): Result<Deck> {
  const decks = readDecks(text);
  if (!decks.ok) return decks;
  return decks.value.length === 1
    ? ok(decks.value[0]!)
    : fail(`There are ${decks.value.length} decks here; give one.`);
}
