import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../engine/cards';
import type { cardText as english } from '../en/cards';
import { and, capital, number } from './format';

const RANKS: Partial<Record<Rank, string>> = { A: 'ás', T: '10', J: 'valete', Q: 'dama', K: 'rei' };
const PLURALS: Partial<Record<Rank, string>> = { A: 'ases', J: 'valetes', Q: 'damas', K: 'reis' };
const SUITS: Record<Suit, string> = { c: 'paus', d: 'ouros', h: 'copas', s: 'espadas' };

export const isFeminine = (rank: Rank): boolean => rank === 'Q';
const isFemininePlural = (rank: Rank): boolean => isFeminine(rank) || !PLURALS[rank];
/** `dama`, `10`. */
export const one = (rank: Rank): string => RANKS[rank] ?? rank;
/** `damas`, but `cartas 2`, since `dois dois` reads badly. */
export const many = (rank: Rank): string => PLURALS[rank] ?? `cartas ${one(rank)}`;
/** `a dama`, `o 10`. A `d` in front makes `da`, `do`. */
export const the = (rank: Rank): string => `${isFeminine(rank) ? 'a' : 'o'} ${one(rank)}`;
export const theMany = (rank: Rank): string => `${isFemininePlural(rank) ? 'as' : 'os'} ${many(rank)}`;
/** A small number in words, to stand before a noun. */
export const inWords = (count: number, feminine: boolean): string =>
  ['zero', feminine ? 'uma' : 'um', feminine ? 'duas' : 'dois', 'três', 'quatro'][count] ?? number(count);
/** `uma dama`, `dois reis`. */
export const ofRank = (count: number, rank: Rank): string =>
  count === 1
    ? `${inWords(1, isFeminine(rank))} ${one(rank)}`
    : `${inWords(count, isFemininePlural(rank))} ${many(rank)}`;

export const rankName = (rank: Rank): string => capital(one(rank));
export const suitName = (suit: Suit): string => SUITS[suit];
/** `Dama de copas`. */
export const cardName = (card: Card): string => `${rankName(rankOf(card))} de ${suitName(suitOf(card))}`;
export const cardNames = (cards: readonly Card[]): string =>
  and(cards.map((card) => cardName(card).toLowerCase()));

export const theRank = (card: Card): string => the(rankOf(card));
export const theRanks = (cards: readonly Card[]): string => and(cards.map(theRank));
/** `a dama de copas`. */
export const theCard = (card: Card): string => `${theRank(card)} de ${suitName(suitOf(card))}`;
export const theCards = (cards: readonly Card[]): string => and(cards.map(theCard));
/** `coberta pelo 5 de espadas`, in the gender of `card`. */
export const coveredBy = (card: Card, covers: readonly Card[]): string =>
  `${isFeminine(rankOf(card)) ? 'coberta' : 'coberto'} ${and(covers.map((cover) => `pel${theCard(cover)}`))}`;

export const cardText: typeof english = {
  id: 'cards',
  rank: rankName,
};
