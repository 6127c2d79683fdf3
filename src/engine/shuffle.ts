import alea from 'seedrandom/lib/alea.js';
import { PACK, type Deck } from './cards';

export const MAX_DEAL = 4_294_967_295;

/** Numbers from 0 up to 1, the same for one seed on every device. */
export const seeded = (seed: string): (() => number) => alea(seed);

/** A Fisher-Yates shuffle of a copy. */
export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const drawn = Math.floor(random() * (last + 1));
    [order[last], order[drawn]] = [order[drawn]!, order[last]!];
  }
  return order;
}

/**
 * The cards of a numbered deal, the same in every game. Links and daily challenges rely on it, so the
 * generator (Alea), the seed text and the order of the draws are permanent.
 */
export const numberedDeck = (deal: number): Deck => shuffled(PACK, seeded(`pyramid-${deal}`));
