export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['c', 'd', 'h', 's'] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** A card is its own notation: `Th`, `As`. */
export type Card = `${Rank}${Suit}`;
/** 52 different cards: the board row by row, then the stock from its top. */
export type Deck = readonly Card[];

/** The pack before any shuffle. Deal numbers depend on this order, so it is permanent. */
export const PACK: Deck = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

const VALUES = new Map<string, number>(PACK.map((card, index) => [card, (index % 13) + 1]));

export const isCard = (text: string): text is Card => VALUES.has(text);
export const rankOf = (card: Card | Rank): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;
/** Ace is 1, king 13. */
export const valueOf = (card: Card): number => VALUES.get(card)!;
