/** Cards in words. The other English catalogues build their sentences from these. */
import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../engine/cards';
import { and } from './format';

const RANKS: Partial<Record<Rank, string>> = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };
const SUITS: Record<Suit, string> = { c: 'clubs', d: 'diamonds', h: 'hearts', s: 'spades' };

/** `Queen`, `10`. */
export const rankName = (rank: Rank): string => RANKS[rank] ?? rank;
export const suitName = (suit: Suit): string => SUITS[suit];
/** `Queen of hearts`. */
export const cardName = (card: Card): string => `${rankName(rankOf(card))} of ${suitName(suitOf(card))}`;
export const cardNames = (cards: readonly Card[]): string => and(cards.map(cardName));

/** `the queen`. */
export const theRank = (card: Card): string => `the ${rankName(rankOf(card)).toLowerCase()}`;
export const theRanks = (cards: readonly Card[]): string => and(cards.map(theRank));
/** `the queen of hearts`. */
export const theCard = (card: Card): string => `the ${cardName(card).toLowerCase()}`;
export const theCards = (cards: readonly Card[]): string => and(cards.map(theCard));

/** For a name that stands alone, in no sentence. */
export const cardText = { id: 'cards', rank: rankName };
