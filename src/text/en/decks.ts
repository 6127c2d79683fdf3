/** What the deck reader found or refused. Cards are named in the notation, as they were typed. */
import type { Rank } from '../../engine/cards';
import { quote } from '../../engine/result';
import type { Lines } from '../../notation/deck/block';
import type { Written } from '../../notation/deck/written';
import { or, plural } from './format';

const where = ([first, last]: Lines): string => (first === last ? `Line ${first}` : `Lines ${first}-${last}`);

const list = (cards: readonly Written[]): string =>
  cards.length > 13 ? `${cards.slice(0, 13).join(' ')} and ${cards.length - 13} more` : cards.join(' ');

export const deckText = {
  id: 'decks',
  tooLarge: 'The input is larger than the limit of 10 MB.',
  noCards: 'The input is empty: it holds no cards.',
  longLine: (line: number): string =>
    `Line ${line} is far too long for a deck. Start each deck on a new line.`,
  /** Puts its place before a fault. A link has no lines, and gives the fault alone. */
  at: (lines: Lines, fault: string): string => `${where(lines)}: ${fault}`,
  stray: (token: string): string =>
    `${quote(token)} is not a card. A card is a rank and a suit, such as Th, 10h or Q♠; or leave out every suit.`,
  unseen: (token: string): string =>
    `${quote(token)} is not a card. It stands for one not yet seen, and a deck needs all 52.`,
  pileFirst: {
    stock: 'the stock comes first. Put the board above it, or label it "Board:".',
    waste: 'the waste comes first. Put the board above it, or label it "Board:".',
  },
  severalDecks: (count: number): string => `There are ${count} decks here; give one.`,
  ambiguous: (place: number, either: readonly Rank[]): string =>
    `card ${place} could be ${or(either)}, since 10, 11, 12 and 13 can each be one card or two. Put spaces between the cards, or write A, T, J, Q and K.`,
  /** `extra` are cards given twice or, where there are no suits, ranks given more than four times. */
  miscount: (
    count: number,
    extra: readonly Written[],
    missing: readonly Written[],
    suited: boolean,
  ): string => {
    const faults = [
      count !== 52 && plural(count, { one: '# card instead of 52', other: '# cards instead of 52' }),
      extra.length > 0 && `${suited ? 'doubled' : 'more than four'}: ${list(extra)}`,
      missing.length > 0 && `missing: ${list(missing)}`,
    ];
    return `${faults.filter(Boolean).join('; ')}.`;
  },
  turned: {
    'base-first': 'The rows were listed from the bottom of the board up, and were read that way.',
    'stock-first': 'The stock was listed before the board, and was read that way.',
  },
};
