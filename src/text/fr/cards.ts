/** Cards in words, with their gender and elision. */
import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../engine/cards';
import type { cardText as english } from '../en/cards';
import { and, capital, number } from './format';

const RANKS: Partial<Record<Rank, string>> = { A: 'as', T: '10', J: 'valet', Q: 'dame', K: 'roi' };
const PLURALS: Partial<Record<Rank, string>> = { J: 'valets', Q: 'dames', K: 'rois' };
const SUITS: Record<Suit, string> = { c: 'trèfle', d: 'carreau', h: 'cœur', s: 'pique' };

/** Only the queen is feminine. */
export const agree = (rank: Rank, masculine: string, feminine: string): string =>
  rank === 'Q' ? feminine : masculine;

/** `dame`, `10`. */
export const rankName = (rank: Rank): string => RANKS[rank] ?? rank;
export const rankPlural = (rank: Rank): string => PLURALS[rank] ?? rankName(rank);
export const suitName = (suit: Suit): string => SUITS[suit];
/** `dame de cœur`. */
export const cardName = (card: Card): string => `${rankName(rankOf(card))} de ${suitName(suitOf(card))}`;
export const cardNames = (cards: readonly Card[]): string => and(cards.map(cardName));

/** `la dame`, `l’as`, `le 8`. */
export const the = (rank: Rank): string =>
  rank === 'A' ? 'l’as' : `${agree(rank, 'le', 'la')} ${rankName(rank)}`;
/** `de dames`, `d’as`. */
export const ofPlural = (rank: Rank): string => (rank === 'A' ? 'd’as' : `de ${rankPlural(rank)}`);
export const theRank = (card: Card): string => the(rankOf(card));
export const theRanks = (cards: readonly Card[]): string => and(cards.map(theRank));
/** `la dame de cœur`. */
export const theCard = (card: Card): string => `${theRank(card)} de ${suitName(suitOf(card))}`;
export const theCards = (cards: readonly Card[]): string => and(cards.map(theCard));

export const inWords = (count: number): string =>
  ['zéro', 'un', 'deux', 'trois', 'quatre'][count] ?? number(count);
/** In words, since `3 7` reads badly. */
export function ofRank(count: number, rank: Rank): string {
  if (count > 1) return `${inWords(count)} ${rankPlural(rank)}`;
  return `${count === 1 ? agree(rank, 'un', 'une') : 'zéro'} ${rankName(rank)}`;
}

export const cardText: typeof english = {
  id: 'cards',
  rank: (rank) => capital(rankName(rank)),
};
