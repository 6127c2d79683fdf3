import { produce } from 'immer';
import type { Card } from './cards';
import { outcomeOf, removals } from './outcome';
import { freeCards, type Position } from './position';
import { turnSize } from './rules';
import { advanceStock, stockAction } from './stock';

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
  cardsOf(a).every((card) => cardsOf(b).includes(card)) &&
  cardsOf(b).every((card) => cardsOf(a).includes(card));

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
  if (removals(position).some((cards) => sameMove(remove(...cards), move))) return null;
  const free = freeCards(position);
  return move.cards.every((card) => free.includes(card)) ? 'no-match' : 'not-free';
}

/** The one reducer behind every move. Throws on an illegal one; ask `refusalOf` first. */
export function play(position: Position, move: Move): Position {
  const refusal = refusalOf(position, move);
  if (refusal) throw new Error(`Illegal move: ${refusal}`);
  const { rules, board, stock, wastes } = position;
  return produce(position, (next) => {
    next.moves++;
    if (move.kind === 'remove') {
      for (const card of move.cards) {
        if (board.includes(card)) next.board[board.indexOf(card)] = null;
        else if (card === stock[0]) next.stock = stock.slice(1);
        else next.wastes[wastes.findIndex((waste) => waste.includes(card))]!.pop();
        next.removed.push(card);
      }
      if (rules.stock === 'refill') next.board = next.board.map((card) => card ?? next.stock.shift() ?? null);
    } else if (move.kind === 'turn') {
      stock.slice(0, turnSize(rules)).forEach((card, at) => next.wastes[at % wastes.length]!.push(card));
      next.stock = stock.slice(turnSize(rules));
    } else {
      for (const waste of next.wastes) next.stock.unshift(...waste.splice(0));
      next.redealsLeft--;
    }
  });
}

function successor(position: Position, move: Move): Position {
  const { rules, board, wastes, removed } = position;
  const moves = position.moves + 1;
  if (move.kind !== 'remove') return { ...position, moves, ...advanceStock(rules, position) };
  const stays = (card: Card): boolean => !move.cards.includes(card);
  const stock = position.stock.filter(stays);
  const refill = (): Card | null => (rules.stock === 'refill' ? (stock.shift() ?? null) : null);
  return {
    ...position,
    moves,
    board: board.map((card) => (card === null || stays(card) ? card : refill())),
    stock,
    wastes: wastes.map((waste) => waste.filter(stays)),
    removed: removed.concat(move.cards),
  };
}

/** Each legal move with the position that `play` would give. Searches need it quick, so it uses no draft. */
export const successors = (position: Position): { move: Move; next: Position }[] =>
  legalMoves(position).map((move) => ({ move, next: successor(position, move) }));
