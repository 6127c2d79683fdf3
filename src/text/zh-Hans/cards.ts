import { rankOf, suitOf, type Card, type Suit } from '../../engine/cards';
import type { cardText as english } from '../en/cards';
import { printedRank } from '../printed';
import { and } from './format';

const SUITS: Record<Suit, string> = { c: '梅花', d: '方块', h: '红桃', s: '黑桃' };

/** As printed on the card: `Q`, `10`. */
export const rankName = printedRank;
export const rankNames = (cards: readonly Card[]): string => and(cards.map((card) => rankName(rankOf(card))));
export const suitName = (suit: Suit): string => SUITS[suit];
/** `红桃Q`. */
export const cardName = (card: Card): string => `${suitName(suitOf(card))}${rankName(rankOf(card))}`;
export const cardNames = (cards: readonly Card[]): string => and(cards.map(cardName));

export const cardText: typeof english = {
  id: 'cards',
  rank: rankName,
};
