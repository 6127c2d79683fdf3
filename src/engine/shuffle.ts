import alea from 'seedrandom/lib/alea.js';
import { PACK, type Deck } from './cards';

export const MAX_DEAL = 4_294_967_295;

/**
 * The cards of a numbered deal, the same in every game. Links and daily challenges rely on it, so the
 * generator (Alea), the seed text and the order of the draws are permanent.
 */
export function numberedDeck(deal: number): Deck {
  const random = alea(`pyramid-${deal}`);
  const cards = [...PACK];
  for (let last = cards.length - 1; last > 0; last--) {
    const drawn = Math.floor(random() * (last + 1));
    [cards[last], cards[drawn]] = [cards[drawn]!, cards[last]!];
  }
  return cards;
}
