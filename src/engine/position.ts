import { valueOf, type Card, type Deck } from './cards';
import { boardOf, startsTurned, valueLeavesAlone, valuesMatch, wasteCount, type Rules } from './rules';
import { advanceStock, freePileCards, type Piles } from './stock';

/** Everything that undo brings back. It comes from `deal`, `checkSetup` or a move, and so is always valid. */
export interface Position extends Piles {
  readonly rules: Rules;
  /** By slot; null once emptied. */
  readonly board: readonly (Card | null)[];
  /** The cards removed since the deal or the position that play began from, in order. */
  readonly removed: readonly Card[];
  readonly moves: number;
}

/** With `emptyWaste` nothing is turned, even where the rules start with a turn made. */
export function deal(rules: Rules, deck: Deck, { emptyWaste = false } = {}): Position {
  const size = boardOf(rules).slots.length;
  const piles: Piles = {
    stock: deck.slice(size),
    wastes: Array.from({ length: wasteCount(rules) }, () => []),
    redealsLeft: rules.redeals,
  };
  return {
    rules,
    board: deck.slice(0, size),
    ...(startsTurned(rules) && !emptyWaste ? advanceStock(rules, piles) : piles),
    removed: [],
    moves: 0,
  };
}

export const matches = (rules: Rules, a: Card, b: Card): boolean =>
  a !== b && valuesMatch(rules, valueOf(a), valueOf(b));

export const leavesAlone = (rules: Rules, card: Card): boolean => valueLeavesAlone(rules, valueOf(card));

/** Every card that has not been removed: the board's, the stock's and the wastes'. */
export const cardsInPlay = ({ board, stock, wastes }: Position): Card[] =>
  board.filter((card) => card !== null).concat(stock, ...wastes);

/** The cards that still stand between a position and its win. */
export const cardsToClear = (position: Position): Card[] =>
  position.rules.goal === 'pack' ? cardsInPlay(position) : position.board.filter((card) => card !== null);

/** The cards that lie directly on this one; none for a card that is not on the board. */
export function coversOf({ rules, board }: Position, card: Card): Card[] {
  return boardOf(rules).slots[board.indexOf(card)]?.coveredBy.flatMap((slot) => board[slot] ?? []) ?? [];
}

export function freeBoardCards({ rules, board }: Position): Card[] {
  const { slots } = boardOf(rules);
  return board.filter(
    (card, slot): card is Card => card !== null && slots[slot]!.coveredBy.every((cover) => !board[cover]),
  );
}

/** Free board cards in slot order, then the top of an open stock, then the top of each waste. */
export const freeCards = (position: Position): Card[] =>
  freeBoardCards(position).concat(freePileCards(position.rules, position));

/** Under the house rule `cover`: each free card with a matching card of which it is the only cover. */
export function coveringPairs(position: Position): [cover: Card, under: Card][] {
  const { rules, board } = position;
  if (!rules.cover) return [];
  return board.flatMap((under) => {
    const [cover, second] = under ? coversOf(position, under) : [];
    return under && cover && !second && matches(rules, cover, under) && coversOf(position, cover).length === 0
      ? [[cover, under]]
      : [];
  });
}

/** Some of the board has gone. */
export const isEndgame = ({ board }: Position): boolean => board.includes(null);

/** The rows of the board that still hold a card, from the top. */
export function rowsHeld({ rules, board }: Position): number[] {
  const { rows, slots } = boardOf(rules);
  return [...rows.keys()].filter((row) => slots.some((slot, at) => slot.row === row && board[at]));
}
