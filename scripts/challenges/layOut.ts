/** Boards to search among: whole deals, endgames, and small changes to either. */
import { PACK, valueOf, type Card } from '../../src/engine/cards';
import { cardsInPlay, deal, freeBoardCards, type Position } from '../../src/engine/position';
import { boardOf, type Rules } from '../../src/engine/rules';
import { shuffled } from '../../src/engine/shuffle';

/** Without `cards`, a whole deal. */
export interface Size {
  readonly cards?: readonly [board: number, piles: number];
  readonly redeals?: number;
}

/** Whole pairs and a king or two, so that what is missing could have been removed in play. Few ranks make for choices. */
function pairedCards(count: number, random: () => number): Card[] {
  const pack = shuffled(PACK, random);
  const ofValue = (value: number): Card[] => pack.filter((card) => valueOf(card) === value);
  const kings = ofValue(13).slice(0, count % 2 === 1 ? 1 : 2 * Math.round(random()));
  const pairs = shuffled([1, 2, 3, 4, 5, 6], random)
    .slice(0, Math.ceil(count / 5.5))
    .flatMap((low) => ofValue(low).map((card, at) => [card, ofValue(13 - low)[at]!]));
  const drawn = shuffled(pairs, random).slice(0, (count - kings.length) / 2);
  return shuffled([...kings, ...drawn.flat()], random);
}

export function layOut(
  rules: Rules,
  { cards, redeals = rules.redeals }: Size,
  random: () => number,
): Position {
  let position = { ...deal(rules, shuffled(PACK, random)), redealsLeft: redeals };
  if (!cards) return position;

  // The board wears away from its base, a little unevenly.
  const { slots } = boardOf(rules);
  for (let left = slots.length; left > cards[0]; left--) {
    const { board } = position;
    const [worn] = freeBoardCards(position)
      .map((card) => ({ card, depth: slots[board.indexOf(card)]!.row + 1.6 * random() }))
      .sort((a, b) => b.depth - a.depth);
    position = { ...position, board: board.map((card) => (card === worn!.card ? null : card)) };
  }
  const left = pairedCards(cards[0] + cards[1], random);
  const board = position.board.map((card) => card && left.pop()!);
  return {
    ...position,
    board,
    wastes: position.wastes.map((waste) => left.splice(0, waste.length)),
    stock: left,
  };
}

export function withTwoSwapped(position: Position, random: () => number): Position {
  const [a, b] = shuffled(cardsInPlay(position), random);
  const swapped = <T>(cards: readonly T[]): T[] =>
    cards.map((card) => (card === a ? b : card === b ? a : card) as T);
  const { board, stock, wastes } = position;
  return { ...position, board: swapped(board), stock: swapped(stock), wastes: wastes.map(swapped) };
}
