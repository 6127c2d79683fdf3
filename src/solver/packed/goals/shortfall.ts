import type { MakeBound } from '../bounds/bound';
import { count } from '../bits';
import type { Problem, Route } from '../problem';

/** Whether clearing the board counts for nothing, settles a tie, or is a condition. */
export type Clearing = 'ignored' | 'preferred' | 'required';

/** A challenge goal, turned round: what a state has failed to gain, as a small number to make least. */
export interface Shortfall {
  of(shape: number, talon: number): number;
  /** The least with which a game can end on this shape. */
  leastAt(shape: number): number;
  /** The most shortfall that still means this much gained, and with `clear` an empty board. */
  forGain(gain: number, clear?: boolean): number;
  /** What play from the position to this state has gained. */
  gainAt(shape: number, talon: number): number;
  /** Every line that gains this much, and with `clear` empties the board, meets at least one of these. */
  routes(gain: number, clear: boolean): Route[];
  /** For the moves that one of those routes takes. */
  readonly Bound: MakeBound;
}

/** The fewest cards of a value that are left while this shape stands: each card on it also strands a partner. */
export function stranded(problem: Problem, shape: number, value: number): number {
  const { shapes, kingSlots, boardPartners, talonPartners } = problem;
  const filled = shapes.filled[shape]!;
  if (value === 13) return count(filled & kingSlots);
  const partnersOf = (of: number): number => count(boardPartners[of]!) + count(talonPartners[of]!);
  // Only a position that was written down has more of one rank than of the other.
  const surplus = partnersOf(13 - value) - partnersOf(value);
  return Math.max(
    count(filled & boardPartners[13 - value]!),
    count(filled & boardPartners[value]!) + surplus,
  );
}
