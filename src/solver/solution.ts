import type { Move } from '../engine/moves';

/** `unwinnable` is proved; `unknown` means that a limit was reached. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Solution {
  readonly verdict: Verdict;
  /** The whole winning line, turns and redeals included; empty for any other verdict. */
  readonly moves: readonly Move[];
}

export interface ShortSolution extends Solution {
  /** Whether the line is proved shortest, and not just the best found within the limit. */
  readonly shortest: boolean;
}

/** Limits count packed states. A position of the general search takes the memory of this many. */
export const PLAIN_COST = 30;
