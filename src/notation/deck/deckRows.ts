/** The lines that should make one deck: their order, and what is wrong if they do not. */
import { PACK, type Card, type Deck } from '../../engine/cards';
import { PILES, type Pile } from './deckLine';
import { fail, ok, quote, type Result } from '../../engine/result';

export const SIZE = PACK.length;
/** A block with this many cards was meant as a whole deck, not as a part of one. */
export const NEARLY_A_DECK = 45;

/** A line of the input that holds cards. */
export interface Row {
  readonly number: number;
  readonly cards: readonly Card[];
  readonly pile: Pile;
}

export const cardsIn = (rows: readonly Row[]): Card[] => rows.flatMap((row) => row.cards);

function list(cards: readonly Card[]): string {
  return cards.length > 13
    ? `${cards.slice(0, 13).join(' ')} and ${cards.length - 13} more`
    : cards.join(' ');
}

export function describeFault(rows: readonly Row[]): string {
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

export const noCard = (line: number, token: string): string =>
  `Line ${line}: ${quote(token)} is not a card. A card is a rank and a suit, such as Th, 10h or Q♠.`;

/** Piles that are labelled can come in any order. */
export function deckOf(rows: readonly Row[]): Result<Deck> {
  const cards = cardsIn(PILES.flatMap((pile) => rows.filter((row) => row.pile === pile)));
  if (cards.length !== SIZE || new Set(cards).size < SIZE) return fail(describeFault(rows));
  return rows.length === 1 || rows.some(({ pile }) => pile === 'board')
    ? ok(cards)
    : fail(
        `Line ${rows[0]!.number}: the ${rows[0]!.pile} comes first. Put the board above it, or label it "Board:".`,
      );
}
