import { before, count, passOf, placeOf } from '../bits';

/** One kind of stock, as the search sees it. */
export interface Stock {
  /** The time of the position itself. */
  readonly start: number;
  /** Whether turning leads from any time to any other, so that lateness costs moves but never a win. */
  readonly circular: boolean;
  /** Set once a step has been left out for want of memory, after which failure proves nothing. */
  readonly cutShort?: boolean;
  /** Pushes every step that takes a talon card. */
  expand(talon: number, time: number): void;
  /** For two latenesses of one phase: moves after which `from` can do all that `to` can, or `NEVER`. */
  turnsBetween(talon: number, from: number, to: number): number;
  /** Turns that any line must still make if the whole talon is to go. */
  turnsToEmpty(shape: number, talon: number, time: number): number;
}

export const NEVER = 400;

/** `turnsBetween` for a stock turned a card at a time, where a lateness is a moment. Spare redeals never harm. */
export function turnsOneByOne(talon: number, from: number, to: number, endless: boolean): number {
  const turns = count(talon & before(placeOf(to))) - count(talon & before(placeOf(from)));
  if (turns >= 0) return passOf(from) <= passOf(to) ? turns : NEVER;
  return endless || passOf(from) < passOf(to) ? turns + count(talon) + 1 : NEVER;
}
