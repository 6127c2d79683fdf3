/**
 * Endgames of Relaxed Pyramid in which several moves look fine and exactly one wins.
 *
 * The puzzle of the day comes from here, so all of this file is permanent: the sizes, the order of the
 * draws and the test. It asks the solver only for verdicts, which no better search can change.
 */
import { PACK, valueOf, type Card } from '../../engine/cards';
import { GAMES } from '../../engine/games';
import { cardsOf, successors } from '../../engine/moves';
import { canEverRemove } from '../../engine/outcome';
import { cardsInPlay, type Position } from '../../engine/position';
import { boardOf } from '../../engine/rules';
import { seeded, shuffled } from '../../engine/shuffle';
import type { Strength } from '../../notation/puzzles';
import { solve } from '../../solver/solve';

const { rules } = GAMES.relaxed;
const { slots } = boardOf(rules);

/** Cards on the board and in the piles, how many ranks they share, and the fewest pairs to choose from. */
const SIZES = {
  gentle: { board: 9, piles: 3, families: 3, pairs: 2 },
  tricky: { board: 14, piles: 4, families: 4, pairs: 3 },
  fiendish: { board: 20, piles: 6, families: 5, pairs: 4 },
} as const;

const SWAPS = 150;

/** Whole pairs, so that what is missing could have been removed in play. */
function drawCards(count: number, families: number, random: () => number): Card[] {
  const pack = shuffled(PACK, random);
  const ofValue = (value: number): Card[] => pack.filter((card) => valueOf(card) === value);
  const pairs = shuffled([1, 2, 3, 4, 5, 6], random)
    .slice(0, families)
    .flatMap((low) => ofValue(low).map((card, at) => [card, ofValue(13 - low)[at]!]));
  return shuffled(
    shuffled(pairs, random)
      .slice(0, count / 2)
      .flat(),
    random,
  );
}

export function layOut(
  size: { board: number; piles: number; families: number },
  random: () => number,
): Position {
  const cards = drawCards(size.board + size.piles, size.families, random);
  const board: (Card | null)[] = slots.map(() => null);
  while (cards.length > size.piles) {
    const open = slots.flatMap((_, slot) =>
      !board[slot] && slots.every((under, at) => board[at] || !under.coveredBy.includes(slot)) ? [slot] : [],
    );
    board[open[Math.floor(random() * open.length)]!] = cards.pop()!;
  }
  const turned = 1 + Math.floor(random() * (size.piles - 1));
  const [waste, stock] = [cards.slice(0, turned), cards.slice(turned)];
  return { rules, board, stock, wastes: [waste], removed: [], redealsLeft: 0, moves: 0 };
}

function wins(position: Position): boolean {
  const { verdict } = solve(position);
  // Passing over an undecided position would make the puzzle depend on the solver's limit.
  if (verdict === 'unknown') throw new Error('A puzzle was left undecided.');
  return verdict === 'winnable';
}

/** How far a position is from being a puzzle; Infinity if it cannot be won. */
function flaws(position: Position, strength: Strength, most: number): number {
  const options = successors(position);
  // A pair after which nothing can ever move does not look fine.
  const fine = options.filter(({ move, next }) => cardsOf(move).length === 2 && canEverRemove(next));
  const missing = Math.max(0, SIZES[strength].pairs - fine.length);
  if (2 * missing > most || !wins(position)) return Infinity;
  const winning = options.filter(({ next }) => wins(next));
  return 2 * missing + winning.length - Number(winning.some((option) => fine.includes(option)));
}

function swapTwo(position: Position, random: () => number): Position {
  const [a, b] = shuffled(cardsInPlay(position), random) as [Card, Card];
  const swap = (card: Card): Card => (card === a ? b : card === b ? a : card);
  return {
    ...position,
    board: position.board.map((card) => card && swap(card)),
    stock: position.stock.map(swap),
    wastes: position.wastes.map((waste) => waste.map(swap)),
  };
}

/** Lays cards out at random, then swaps two at a time, and keeps each swap that makes it no worse. */
export function generatePuzzle(strength: Strength, seed: string): Position {
  const random = seeded(`puzzle-${strength}-${seed}`);
  for (;;) {
    let position = layOut(SIZES[strength], random);
    let least = flaws(position, strength, Infinity);
    for (let swaps = 0; swaps < SWAPS && least < Infinity; swaps++) {
      if (least === 0) return position;
      const changed = swapTwo(position, random);
      const count = flaws(changed, strength, least);
      if (count <= least) [position, least] = [changed, count];
    }
  }
}
