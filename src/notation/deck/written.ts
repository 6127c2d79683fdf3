/** Cards whose suits may not have been given. No rule reads a suit, so any that are left over will do. */
import { PACK, isCard, rankOf, type Card, type Rank } from '../../engine/cards';

export type Written = Card | Rank;

/** A card as the player gave it. */
export const writtenAs = (suitless: readonly Card[], card: Card): Written =>
  suitless.includes(card) ? rankOf(card) : card;

/** Gives each bare rank the first suit not yet used; null where a rank is used more than four times. */
export function withSuits(cards: readonly (Written | null)[]): (Card | null)[] {
  const spare = PACK.filter((card) => !cards.includes(card));
  return cards.map((card) => {
    if (card === null || isCard(card)) return card;
    const at = spare.findIndex((each) => rankOf(each) === card);
    return at < 0 ? null : spare.splice(at, 1)[0]!;
  });
}
