import { PACK, type Card } from './cards';
import { freeBoardCards, freeCards, leavesAlone, matches, type Position } from './position';

export type Outcome = 'playing' | 'won' | 'stuck';

export const isWon = ({ game, board, removed }: Position): boolean =>
  game.goal === 'board' ? board.every((card) => card === null) : removed.length === PACK.length;

/** The lone kings and the pairs among the free cards. */
export function removals(position: Position): Card[][] {
  const { game } = position;
  return freeCards(position).flatMap((card, index, free) =>
    leavesAlone(game, card)
      ? [[card]]
      : free.flatMap((other, at) => (at > index && matches(game, card, other) ? [[card, other]] : [])),
  );
}

/** Whether any amount of turning and redealing could lead to the removal of one more card. */
export function canEverRemove(position: Position): boolean {
  const { game, stock, waste, redealsLeft } = position;
  if (removals(position).length > 0) return true;
  if (game.stock === 'refill') return false;
  const free = freeBoardCards(position);
  const toCome = [...(redealsLeft > 0 ? waste : waste.slice(-1)), ...stock];
  return toCome.some(
    (card, index) =>
      leavesAlone(game, card) ||
      free.some((other) => matches(game, card, other)) ||
      (game.stock === 'open' && index > 0 && matches(game, card, toCome[index - 1]!)),
  );
}

/** What a click on the stock would do, were the game not over. */
export function stockAction({ game, stock, waste, redealsLeft }: Position): 'turn' | 'redeal' | null {
  if (game.stock === 'refill') return null;
  if (stock.length > 0) return 'turn';
  return waste.length > 0 && redealsLeft > 0 ? 'redeal' : null;
}

export function outcomeOf(position: Position): Outcome {
  if (isWon(position)) return 'won';
  const action = stockAction(position);
  // Endless redeals never run out, so there the game ends once they can achieve nothing.
  const canGoOn = action === 'turn' || (action === 'redeal' && position.redealsLeft !== Infinity);
  return canGoOn || canEverRemove(position) ? 'playing' : 'stuck';
}

/** Turns remain, so the game is not stuck by the rules, but none of them can help. */
export const isDeadEnd = (position: Position): boolean =>
  outcomeOf(position) === 'playing' && !canEverRemove(position);
