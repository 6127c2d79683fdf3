/** A position as the board is told of it. */
import type { Card } from '../../engine/cards';
import { removals } from '../../engine/outcome';
import { freeCards, leavesAlone, rowsHeld, type Position } from '../../engine/position';
import { boardOf, turnSize, wasteCount, type Rules } from '../../engine/rules';
import { stockAction } from '../../engine/stock';
import { memoised } from '../../progress/values';
import type { Shape, View } from '../board/shown';

export const shapeOf = memoised((rules: Rules, fanned: number): Shape => ({
  board: boardOf(rules),
  stock: rules.stock === 'none' || rules.stock === 'open' ? rules.stock : 'closed',
  wastes: wasteCount(rules),
  spread: turnSize(rules) > wasteCount(rules),
  fanned,
}));

/** `fanned` is the most cards that open piles will hold, or 0 for stacked ones. */
export const viewOf = memoised((position: Position, fanned: number): View => {
  const { rules, board, stock, wastes, redealsLeft } = position;
  const [left, taken] = [[...position.removed], [] as Card[][]];
  while (left[0]) taken.push(left.splice(0, leavesAlone(rules, left[0]) ? 1 : 2));
  const open = removals(position);
  return {
    shape: shapeOf(rules, fanned),
    board,
    rowsHeld: rowsHeld(position),
    stock,
    wastes,
    taken,
    redealsLeft,
    // Under the house rule `cover`, a card that is not free may go with the one on it.
    playable: [...freeCards(position), ...open.flat()],
    removals: open,
    stockAction: stockAction(position),
  };
});
