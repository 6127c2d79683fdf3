/** A line of moves as a person copies it: one step for each removal, with the turns that lead up to it. */
import type { Card } from '../engine/cards';
import { play, type Move } from '../engine/moves';
import type { Position } from '../engine/position';
import { boardOf, type Rules } from '../engine/rules';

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
  /** After the turns, when the cards are free. */
  readonly ready: Position;
  readonly after: Position;
}

export function placeOfSlot(rules: Rules, slot: number): Extract<Place, { pile: 'board' }> {
  const { slots } = boardOf(rules);
  const { row } = slots[slot]!;
  return { pile: 'board', row: row + 1, card: slot - slots.findIndex((each) => each.row === row) + 1 };
}

export function placeOf({ rules, board, wastes }: Position, card: Card): Place {
  if (board.includes(card)) return placeOfSlot(rules, board.indexOf(card));
  const waste = wastes.findIndex((pile) => pile.includes(card));
  return waste < 0 ? { pile: 'stock' } : { pile: 'waste', waste: wastes.length > 1 ? waste + 1 : null };
}

/** Turns after the last removal gain nothing, and are left out. */
export function instructionsOf(start: Position, moves: readonly Move[]): Instruction[] {
  const steps: Instruction[] = [];
  let turns = [0];
  let position = start;
  for (const move of moves) {
    const ready = position;
    position = play(ready, move);
    if (move.kind === 'remove') {
      const cards = move.cards.map((card) => ({ card, place: placeOf(ready, card) }));
      steps.push({ turns, cards, ready, after: position });
      turns = [0];
    } else turns.push(move.kind === 'turn' ? turns.pop()! + 1 : 0);
  }
  return steps;
}
