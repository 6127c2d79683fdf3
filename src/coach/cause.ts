import { boardOf } from '../engine/rules';
import { slotsOver } from '../engine/boards';
import { PACK, type Card } from '../engine/cards';
import { leavesAlone, matches, type Position } from '../engine/position';

export interface Cause {
  readonly card: Card;
  readonly partners: readonly Card[];
}

/** A board card whose every partner covers it or lies beneath it, so that it can never go. */
export function simpleCause({ rules, board, removed }: Position): Cause | null {
  const related = (a: number, b: number): boolean =>
    slotsOver(boardOf(rules), Math.min(a, b)).has(Math.max(a, b));
  for (const [slot, card] of board.entries()) {
    if (!card || leavesAlone(rules, card)) continue;
    const partners = PACK.filter((other) => matches(rules, card, other) && !removed.includes(other));
    if (partners.every((other) => board.includes(other) && related(slot, board.indexOf(other))))
      return { card, partners };
  }
  return null;
}
