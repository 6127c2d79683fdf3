import type { Problem } from '../problem';

/** A quick test that a state may still be won. It may pass a lost state, but never fails a winnable one. */
export interface Filter {
  passes(shape: number, talon: number, time: number): boolean;
}

export interface FilterKind {
  /** Whether the filter is sound for these rules. It is never made for any others. */
  supports(problem: Problem): boolean;
  new (problem: Problem): Filter;
}
