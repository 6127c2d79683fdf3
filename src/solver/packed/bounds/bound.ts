import type { Problem } from '../problem';
import type { Stock } from '../stocks/stock';

/** A lower bound on the moves that a state still needs to win, kings that take no step aside. It is the sum of two parts. */
export interface Bound {
  /** Removals that every line must make. */
  removals(shape: number, talon: number): number;
  /** Moves beyond `removals`, which must have been asked first. It may stop counting at `enough`. */
  travel(shape: number, talon: number, time: number, enough: number): number;
}

export type MakeBound = new (problem: Problem, stock: Stock) => Bound;

export interface BoundKind extends MakeBound {
  /** Whether the bound is sound for these rules. It is never made for any others. */
  supports(problem: Problem): boolean;
}
