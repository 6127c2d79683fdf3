import { PACK, isCard, type Deck } from '../engine/cards';

/** The 104 characters used in links and saves. */
export const formatDeck = (deck: Deck): string => deck.join('');

/** Reads what `formatDeck` writes; null for anything else. Decks as people write them are read in `deck/`. */
export function parseDeck(text: string): Deck | null {
  if (text.length !== PACK.length * 2) return null;
  const cards = PACK.map((_, index) => text.slice(index * 2, index * 2 + 2));
  return cards.every(isCard) && new Set(cards).size === PACK.length ? cards : null;
}
