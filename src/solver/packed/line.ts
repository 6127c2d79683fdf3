/** A path of search states, spelt out as the moves that a player would make. */
import type { Card } from '../../engine/cards';
import { REDEAL, TURN, remove, type Move } from '../../engine/moves';
import { turnSize } from '../../engine/rules';
import { highest, lowest } from './bits';
import type { PathStep, Problem } from './problem';
import { COLUMNS } from './stocks/columns';

/** The talon as piles of places, each with its top last. */
function pilesOf({ position, talonCards }: Problem): { stock: number[]; piles: number[][] } {
  const placeOf = (card: Card): number => talonCards.indexOf(card);
  const stock = position.stock.map(placeOf).reverse();
  if (position.wastes.length > 0) return { stock, piles: position.wastes.map((waste) => waste.map(placeOf)) };
  const column = (_: unknown, first: number): number[] =>
    [first, first + COLUMNS, first + 2 * COLUMNS].filter((place) => talonCards[place]);
  return { stock, piles: Array.from({ length: COLUMNS }, column) };
}

export function spellOut(problem: Problem, path: readonly PathStep[]): Move[] {
  const { position, rules, shapes, boardKings, talonKings, ignoredKings, talonCards } = problem;
  const { stock, piles } = pilesOf(problem);
  const showing = rules.stock === 'open' ? [...piles, stock] : piles;
  const moves: Move[] = [];
  let kingsTaken = 0;
  const topOf = (pile: number[]): number => (pile.length > 0 ? 1 << pile[pile.length - 1]! : 0);

  const size = turnSize(rules);

  function advance(): void {
    moves.push(stock.length > 0 ? TURN : REDEAL);
    if (stock.length === 0) return piles.forEach((pile) => stock.push(...pile.splice(0).reverse()));
    for (let turned = 0; turned < size && stock.length > 0; turned++)
      piles[turned % piles.length]!.push(stock.pop()!);
  }

  /** Takes those of `kings` that show, and every ignored king that does. Returns the cards that then show. */
  function takeKings(kings: number): number {
    let tops = 0;
    for (let at = 0; at < showing.length; at++) {
      const pile = showing[at]!;
      while (topOf(pile) & (kings | ignoredKings)) {
        kingsTaken |= topOf(pile);
        moves.push(remove(talonCards[pile.pop()!]!));
      }
      tops |= topOf(pile);
    }
    return tops;
  }

  function takeFromTalon(gone: number, pair: Card[]): void {
    while (gone & ~(takeKings(gone & talonKings) | kingsTaken)) advance();
    for (let at = 0; at < showing.length; at++) {
      if (gone & topOf(showing[at]!)) pair.push(talonCards[showing[at]!.pop()!]!);
    }
  }

  let { talon } = problem;
  let filled = problem.boardValues.reduce((set, value, slot) => (value ? set | (1 << slot) : set), 0);
  for (const step of path) {
    const gone = filled ^ shapes.filled[step.shape]!;
    // With several wastes, when a card is taken decides the order after the redeal.
    if (position.wastes.length > 1) for (let wait = step.wait; wait > 0; wait--) advance();
    const pair: Card[] = [];
    for (let slots = gone & ~boardKings; slots; slots &= slots - 1) pair.push(position.board[lowest(slots)]!);
    if (talon !== step.talon) takeFromTalon(talon ^ step.talon, pair);
    if (pair.length > 0) moves.push(remove(...pair));
    // Covers come later in the board, so from the last slot backwards each king is free in its turn.
    for (let kings = gone & boardKings; kings; kings ^= 1 << highest(kings)) {
      moves.push(remove(position.board[highest(kings)]!));
    }
    filled ^= gone;
    talon = step.talon;
  }
  // Only kings can be left, and under a face-down stock they still have to be turned up.
  if (problem.wholePack) for (takeKings(0); stock.length > 0; takeKings(0)) advance();
  return moves;
}
