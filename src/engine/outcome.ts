import type { Card } from './cards';
import { coveringPairs, freeCards, leavesAlone, matches, type Position } from './position';
import { advanceStock, stockAction } from './stock';

export type Outcome = 'playing' | 'won' | 'stuck';

export const isWon = ({ rules, board, stock, wastes }: Position): boolean =>
  board.every((card) => card === null) &&
  (rules.goal === 'board' || (stock.length === 0 && wastes.every((waste) => waste.length === 0)));

/** The lone kings and the pairs that can go now. */
export function removals(position: Position): Card[][] {
  const { rules } = position;
  const free = freeCards(position);
  const found: Card[][] = [];
  free.forEach((card, index) => {
    if (leavesAlone(rules, card)) found.push([card]);
    for (const other of free.slice(index + 1)) if (matches(rules, card, other)) found.push([card, other]);
  });
  return found.concat(coveringPairs(position));
}

/** Whether any amount of turning and redealing could lead to the removal of one more card. */
export function canEverRemove(position: Position): boolean {
  // One waste comes round in the same order, so every pass after the next repeats it.
  const redealsLeft = Math.min(position.redealsLeft, position.wastes.length > 1 ? Infinity : 1);
  let now = { ...position, redealsLeft };
  while (removals(now).length === 0) {
    if (!stockAction(now)) return false;
    now = { ...now, ...advanceStock(now.rules, now) };
  }
  return true;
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
