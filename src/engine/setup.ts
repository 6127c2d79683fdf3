/** A position as someone wrote it down, and the check that makes it a `Position`. */
import { PACK, type Card } from './cards';
import type { Position } from './position';
import { fail, ok, type Result } from './result';
import { boardOf, wasteCount, type Rules } from './rules';

export interface Setup {
  /** By slot; null where emptied. */
  readonly board: readonly (Card | null)[];
  /** Top card first; null for a card not yet seen. */
  readonly stock: readonly (Card | null)[];
  /** Each with its top card last. */
  readonly wastes: readonly (readonly Card[])[];
  readonly redealsLeft: number;
}

export type SetupFault =
  | { readonly code: 'slot-count' | 'waste-count'; readonly found: number; readonly wanted: number }
  | { readonly code: 'doubled-card'; readonly card: Card }
  /** `card` covers an emptied slot. */
  | { readonly code: 'emptied-under'; readonly card: Card }
  | { readonly code: 'too-many-redeals'; readonly most: number }
  | { readonly code: 'too-many-cards' | 'unseen-cards'; readonly count: number }
  | { readonly code: 'unfilled-slot' | 'no-stock' };

/** The fault of a setup, if it has one apart from cards not yet seen. */
export function setupFault(rules: Rules, { board, stock, wastes, redealsLeft }: Setup): SetupFault | null {
  const { slots } = boardOf(rules);
  if (board.length !== slots.length) return { code: 'slot-count', found: board.length, wanted: slots.length };
  if (wastes.length !== wasteCount(rules))
    return { code: 'waste-count', found: wastes.length, wanted: wasteCount(rules) };

  const cards = board.filter((card) => card !== null);
  const all = [...cards, ...stock, ...wastes.flat()];
  const doubled = all.find((card, index) => card && all.indexOf(card) < index);
  if (doubled) return { code: 'doubled-card', card: doubled };
  if (all.length > PACK.length) return { code: 'too-many-cards', count: all.length };

  const [cover] = slots
    .flatMap(({ coveredBy }, under) => (board[under] ? [] : coveredBy))
    .flatMap((slot) => board[slot] ?? []);
  if (cover) return { code: 'emptied-under', card: cover };
  if (stock.length > 0 && rules.stock === 'none') return { code: 'no-stock' };
  if (stock.length > 0 && rules.stock === 'refill' && cards.length < slots.length)
    return { code: 'unfilled-slot' };
  return redealsLeft <= rules.redeals ? null : { code: 'too-many-redeals', most: rules.redeals };
}

export function checkSetup(rules: Rules, setup: Setup): Result<Position, SetupFault> {
  const fault = setupFault(rules, setup);
  if (fault) return fail(fault);
  const { board, wastes, redealsLeft } = setup;
  const stock = setup.stock.filter((card) => card !== null);
  if (stock.length < setup.stock.length)
    return fail({ code: 'unseen-cards', count: setup.stock.length - stock.length });
  return ok({ rules, board, stock, wastes, redealsLeft, removed: [], moves: 0 });
}
