import { produce, type Draft } from 'immer';
import type { Card } from './cards';
import { outcomeOf, removals, stockAction } from './outcome';
import { freeCards, leavesAlone, matches, type Position } from './position';

type StockMove = { readonly kind: 'turn' | 'redeal' };

export type Move =
  | StockMove
  /** A lone king or a pair. */
  | { readonly kind: 'remove'; readonly cards: readonly Card[] };

export type Refusal = 'game-over' | 'not-free' | 'no-match' | 'no-turn' | 'no-redeal';

export const TURN: Move = { kind: 'turn' };
export const REDEAL: Move = { kind: 'redeal' };
export const remove = (...cards: Card[]): Move => ({ kind: 'remove', cards });

export const cardsOf = (move: Move): readonly Card[] => (move.kind === 'remove' ? move.cards : []);

export const sameMove = (a: Move, b: Move): boolean =>
  a.kind === b.kind &&
  cardsOf(a).length === cardsOf(b).length &&
  cardsOf(a).every((card) => cardsOf(b).includes(card));

/** The turn or redeal that is legal now, if any. */
export function stockMove(position: Position): StockMove | null {
  const kind = stockAction(position);
  return kind && outcomeOf(position) === 'playing' ? { kind } : null;
}

export function legalMoves(position: Position): Move[] {
  if (outcomeOf(position) !== 'playing') return [];
  const moves = removals(position).map((cards) => remove(...cards));
  const kind = stockAction(position);
  return kind ? [...moves, { kind }] : moves;
}

/** Why a move is illegal, or null for a legal one. */
export function refusalOf(position: Position, move: Move): Refusal | null {
  if (outcomeOf(position) !== 'playing') return 'game-over';
  if (move.kind !== 'remove') return stockAction(position) === move.kind ? null : `no-${move.kind}`;
  const free = freeCards(position);
  if (!move.cards.every((card) => free.includes(card))) return 'not-free';
  const [first, second, ...more] = move.cards;
  if (!first || more.length > 0) return 'no-match';
  return (second ? matches(position.game, first, second) : leavesAlone(position.game, first))
    ? null
    : 'no-match';
}

/** The one reducer behind every move. Throws on an illegal one; ask `refusalOf` first. */
export function play(position: Position, move: Move): Position {
  const refusal = refusalOf(position, move);
  if (refusal) throw new Error(`Illegal move: ${refusal}`);
  // Piles are replaced whole: shifting a draft array costs a proxy call for each card, which shows
  // when a long saved game is replayed.
  const { stock, waste } = position;
  return produce(position, (next) => {
    next.moves += 1;
    if (move.kind === 'remove') {
      takeOut(next, position, move.cards);
    } else if (move.kind === 'turn') {
      next.stock = stock.slice(1);
      next.waste = [...waste, stock[0]!];
    } else {
      next.stock = [...waste];
      next.waste = [];
      next.redealsLeft -= 1;
    }
  });
}

function takeOut(next: Draft<Position>, before: Position, cards: readonly Card[]): void {
  const stock = before.stock.filter((card) => !cards.includes(card));
  const refill = (): Card | null => (before.game.stock === 'refill' ? (stock.shift() ?? null) : null);
  next.board = before.board.map((card) => (card && cards.includes(card) ? refill() : card));
  next.stock = stock;
  next.waste = before.waste.filter((card) => !cards.includes(card));
  next.removed = [...before.removed, ...cards];
}
