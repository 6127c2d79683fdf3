import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../engine/cards';
import type { cardText as english } from '../en/cards';
import { and, capital, number } from './format';

const RANKS: Partial<Record<Rank, string>> = { A: 'as', T: '10', J: 'jota', Q: 'reina', K: 'rey' };
const PLURALS: Record<Rank, string> = {
  A: 'ases',
  2: 'doses',
  3: 'treses',
  4: 'cuatros',
  5: 'cincos',
  6: 'seises',
  7: 'sietes',
  8: 'ochos',
  9: 'nueves',
  T: 'dieces',
  J: 'jotas',
  Q: 'reinas',
  K: 'reyes',
};
const SUITS: Record<Suit, string> = { c: 'tréboles', d: 'diamantes', h: 'corazones', s: 'picas' };

export const isFeminine = (rank: Rank): boolean => rank === 'J' || rank === 'Q';
/** `reina`, `10`. */
export const one = (rank: Rank): string => RANKS[rank] ?? rank;
/** `reinas`, `dieces`. */
export const many = (rank: Rank): string => PLURALS[rank];
/** `la reina`, `el 10`. */
export const the = (rank: Rank): string => `${isFeminine(rank) ? 'la' : 'el'} ${one(rank)}`;
export const theMany = (rank: Rank): string => `${isFeminine(rank) ? 'las' : 'los'} ${many(rank)}`;
/** A small number in words, to stand before a noun. */
export const inWords = (count: number, feminine: boolean): string =>
  ['cero', feminine ? 'una' : 'un', 'dos', 'tres', 'cuatro'][count] ?? number(count);
/** `del rey`, `de la reina`. */
export const de = (phrase: string): string => `de ${phrase}`.replace(/^de el /, 'del ');
/** `al rey`, `a la reina`. */
export const a = (phrase: string): string => `a ${phrase}`.replace(/^a el /, 'al ');

export const rankName = (rank: Rank): string => capital(one(rank));
export const suitName = (suit: Suit): string => SUITS[suit];
/** `Reina de corazones`. */
export const cardName = (card: Card): string => `${rankName(rankOf(card))} de ${suitName(suitOf(card))}`;
export const cardNames = (cards: readonly Card[]): string =>
  and(cards.map((card) => cardName(card).toLowerCase()));

export const theRank = (card: Card): string => the(rankOf(card));
export const theRanks = (cards: readonly Card[]): string => and(cards.map(theRank));
/** `la reina de corazones`. */
export const theCard = (card: Card): string => `${theRank(card)} de ${suitName(suitOf(card))}`;
export const theCards = (cards: readonly Card[]): string => and(cards.map(theCard));
/** `cubierta por el 5 de picas`, in the gender of `card`. */
export const coveredBy = (card: Card, covers: readonly Card[]): string =>
  `${isFeminine(rankOf(card)) ? 'cubierta' : 'cubierto'} por ${theCards(covers)}`;

export const cardText: typeof english = {
  id: 'cards',
  rank: rankName,
};
