/** A line of moves as a person copies it: one step for each removal, with the turns that lead up to it. */
import type { Card } from '../engine/cards';
import type { Move } from '../engine/moves';
import type { Position } from '../engine/position';
import { boardOf, type Rules } from '../engine/rules';
import { current, replay, seek, type History } from '../play/history';
import { runOn } from '../play/run';

/** Rows, cards and wastes count from 1. `waste` is null where there is only one. */
export type Place =
  | { readonly pile: 'board'; readonly row: number; readonly card: number }
  | { readonly pile: 'stock' }
  | { readonly pile: 'waste'; readonly waste: number | null };

export interface PlacedCard {
  readonly card: Card;
  readonly place: Place;
}

export interface Instruction {
  /** The runs of turns before the removal, with a redeal between each two: `[3, 0]` is 3 turns and a redeal. */
  readonly turns: readonly number[];
  readonly cards: readonly PlacedCard[];
  /** The history's cursor after the turns, when the cards are free. */
  readonly cursor: number;
}

export function placeOfSlot(rules: Rules, slot: number): Place {
  const { slots } = boardOf(rules);
  const { row } = slots[slot]!;
  return { pile: 'board', row: row + 1, card: slot - slots.findIndex((each) => each.row === row) + 1 };
}

/** The waste that holds a card, or a place of a draft. What is in none is in the stock. */
export function pileOf<T>(wastes: readonly (readonly T[])[], card: T): Place {
  const waste = wastes.findIndex((pile) => pile.includes(card));
  return waste < 0 ? { pile: 'stock' } : { pile: 'waste', waste: wastes.length > 1 ? waste + 1 : null };
}

export const placeOf = ({ rules, board, wastes }: Position, card: Card): Place =>
  board.includes(card) ? placeOfSlot(rules, board.indexOf(card)) : pileOf(wastes, card);

/** Throws if a move is illegal. */
export const historyOf = (start: Position, moves: readonly Move[]): History =>
  replay(
    runOn(start),
    moves.map((move) => ({ move })),
  );

/** Turns after the last removal gain nothing, and are left out. */
export function instructionsOf(history: History): Instruction[] {
  const steps: Instruction[] = [];
  let turns = [0];
  for (const [cursor, { move }] of history.steps.entries()) {
    if (move.kind === 'remove') {
      const ready = current(seek(history, cursor));
      steps.push({ turns, cards: move.cards.map((card) => ({ card, place: placeOf(ready, card) })), cursor });
      turns = [0];
    } else turns.push(move.kind === 'turn' ? turns.pop()! + 1 : 0);
  }
  return steps;
}
