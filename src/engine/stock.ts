/** How cards go from the stock to the wastes and back. */
import type { Card } from './cards';
import { turnSize, type Rules } from './rules';

export interface Piles {
  /** Top card first. */
  readonly stock: readonly Card[];
  /** None, one or three, each with its top card last. */
  readonly wastes: readonly (readonly Card[])[];
  readonly redealsLeft: number;
}

/** What a click on the stock would do, were the game not over. */
export function stockAction({ stock, wastes, redealsLeft }: Piles): 'turn' | 'redeal' | null {
  if (stock.length > 0) return wastes.length > 0 ? 'turn' : null;
  return redealsLeft > 0 && wastes.some((waste) => waste.length > 0) ? 'redeal' : null;
}

/** The piles after a turn or, if the stock is empty, after a redeal. */
export function advanceStock(rules: Rules, { stock, wastes, redealsLeft }: Piles): Piles {
  if (stock.length === 0) {
    const gathered = wastes.reduce((later, waste) => waste.concat(later), []);
    return { stock: gathered, wastes: wastes.map(() => []), redealsLeft: redealsLeft - 1 };
  }
  const turned = stock.slice(0, turnSize(rules));
  return {
    stock: stock.slice(turned.length),
    wastes: wastes.map((waste, pile) => waste.concat(turned.filter((_, at) => at % wastes.length === pile))),
    redealsLeft,
  };
}

/** The top of an open stock, then the top of each waste. */
export function freePileCards(rules: Rules, { stock, wastes }: Piles): Card[] {
  const free = rules.stock === 'open' ? stock.slice(0, 1) : [];
  for (const waste of wastes) if (waste.length > 0) free.push(waste[waste.length - 1]!);
  return free;
}
