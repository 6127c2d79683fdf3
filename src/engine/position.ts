import { valueOf, type Card, type Deck } from './cards';
import { valueLeavesAlone, valuesMatch, type Game } from './games';

/** Everything that undo brings back. */
export interface Position {
  readonly game: Game;
  /** By slot; null once emptied. */
  readonly board: readonly (Card | null)[];
  /** Top card first. */
  readonly stock: readonly Card[];
  /** Top card last, so a redeal is the same list. */
  readonly waste: readonly Card[];
  readonly removed: readonly Card[];
  readonly redealsLeft: number;
  readonly moves: number;
}

export function deal(game: Game, deck: Deck): Position {
  const size = game.board.slots.length;
  const turned = game.stock === 'open' ? 1 : 0;
  return {
    game,
    board: deck.slice(0, size),
    stock: deck.slice(size + turned),
    waste: deck.slice(size, size + turned),
    removed: [],
    redealsLeft: game.redeals,
    moves: 0,
  };
}

export const matches = (game: Game, a: Card, b: Card): boolean =>
  a !== b && valuesMatch(game, valueOf(a), valueOf(b));

export const leavesAlone = (game: Game, card: Card): boolean => valueLeavesAlone(game, valueOf(card));

/** The cards that lie directly on this one; none for a card that is not on the board. */
export function coversOf({ game, board }: Position, card: Card): Card[] {
  return game.board.slots[board.indexOf(card)]?.coveredBy.flatMap((slot) => board[slot] ?? []) ?? [];
}

export function freeBoardCards({ game, board }: Position): Card[] {
  return board.filter(
    (card, slot): card is Card =>
      card !== null && game.board.slots[slot]!.coveredBy.every((cover) => !board[cover]),
  );
}

/** Free board cards in slot order, then the top of an open stock, then the top of the waste. */
export function freeCards(position: Position): Card[] {
  const stockTop = position.game.stock === 'open' ? position.stock.slice(0, 1) : [];
  return [...freeBoardCards(position), ...stockTop, ...position.waste.slice(-1)];
}
