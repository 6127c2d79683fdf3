/** A path of search states, spelt out as the moves that a player would make. */
import type { Card } from '../../engine/cards';
import { REDEAL, TURN, remove, type Move } from '../../engine/moves';
import { leavesAlone, type Position } from '../../engine/position';
import { lowest } from './bits';
import type { Problem, State } from './problem';

export function spellOut(position: Position, problem: Problem, path: readonly State[]): Move[] {
  const { shapes, boardKings, talonKings, open, wholePack } = problem;
  const talonCards = position.wastes[0]!.concat(position.stock);
  const moves: Move[] = [];
  let filled = 0;
  position.board.forEach((card, slot) => (filled |= card ? 1 << slot : 0));
  const waste = position.wastes[0]!.map((_, place) => place);
  const stock = position.stock.map((_, index) => talonCards.length - 1 - index);

  /** Takes the talon kings that show: those the search ignored, and those of `chosen`. */
  function takeTalonKings(chosen: number): void {
    for (const pile of open ? [waste, stock] : [waste]) {
      while (pile.length > 0) {
        const top = pile[pile.length - 1]!;
        if (!leavesAlone(position.rules, talonCards[top]!) || talonKings & ~chosen & (1 << top)) break;
        moves.push(remove(talonCards[pile.pop()!]!));
      }
    }
  }

  function takeFromTalon(gone: number): Card[] {
    const wanted = gone & ~talonKings;
    const top = (pile: number[]): number => (pile.length > 0 ? 1 << pile[pile.length - 1]! : 0);
    for (takeTalonKings(gone); wanted & ~(top(waste) | (open ? top(stock) : 0)); takeTalonKings(gone)) {
      moves.push(stock.length > 0 ? TURN : REDEAL);
      if (stock.length > 0) waste.push(stock.pop()!);
      else stock.push(...waste.splice(0).reverse());
    }
    return [waste, stock].filter((pile) => wanted & top(pile)).map((pile) => talonCards[pile.pop()!]!);
  }

  let { talon } = problem;
  for (const state of path) {
    const gone = filled ^ shapes.filled[state.shape]!;
    const pair: Card[] = [];
    for (let slots = gone & ~boardKings; slots; slots &= slots - 1) pair.push(position.board[lowest(slots)]!);
    if (talon !== state.talon) pair.push(...takeFromTalon(talon ^ state.talon));
    if (pair.length > 0) moves.push(remove(...pair));
    // Covers come later in the board, so from the last slot backwards each king is free in its turn.
    for (let slot = 27; gone & boardKings && slot >= 0; slot--) {
      if (gone & boardKings & (1 << slot)) moves.push(remove(position.board[slot]!));
    }
    filled ^= gone;
    talon = state.talon;
  }
  if (wholePack) takeTalonKings(0);
  return moves;
}
