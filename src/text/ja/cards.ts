import { rankOf, suitOf, type Card, type Rank, type Suit } from '../../engine/cards';
import type { cardText as english } from '../en/cards';
import { printedRank } from '../printed';
import { and } from './format';

const RANKS: Partial<Record<Rank, string>> = {
  A: 'エース',
  T: '10',
  J: 'ジャック',
  Q: 'クイーン',
  K: 'キング',
};
const SUITS: Record<Suit, string> = { c: 'クラブ', d: 'ダイヤ', h: 'ハート', s: 'スペード' };

/** As printed on the card: `Q`, `10`. */
export const rankName = printedRank;
export const rankNames = (cards: readonly Card[]): string => and(cards.map((card) => rankName(rankOf(card))));
export const suitName = (suit: Suit): string => SUITS[suit];
/** `ハートのQ`, for sentences on the screen. */
export const shortName = (card: Card): string => `${suitName(suitOf(card))}の${rankName(rankOf(card))}`;
export const shortNames = (cards: readonly Card[]): string => and(cards.map(shortName));

const spokenRank = (rank: Rank): string => RANKS[rank] ?? rank;
/** `ハートのクイーン`, for screen readers. */
export const cardName = (card: Card): string => `${suitName(suitOf(card))}の${spokenRank(rankOf(card))}`;
export const cardNames = (cards: readonly Card[]): string => and(cards.map(cardName));

export const cardText: typeof english = {
  id: 'cards',
  rank: spokenRank,
};
