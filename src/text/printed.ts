/** What is printed in a card's corner, which is the same in every language. */
import { rankOf } from '../engine/cards';
import type { Written } from '../notation/deck/written';

const SIGNS: Record<string, string> = { c: '♣', d: '♦', h: '♥', s: '♠' };

export const printedRank = (card: Written): string => rankOf(card).replace('T', '10');

/** Empty where no suit was given. */
export const printedSuit = (card: Written): string => SIGNS[card[1] ?? ''] ?? '';
