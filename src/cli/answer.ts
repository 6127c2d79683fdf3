import type { Position } from '../engine/position';
import { solve, solveShortest, type Solution } from '../solver/solve';

export interface Question {
  readonly shortest: boolean;
}

/** The fields beyond a solution's are there only when their flag asks for them. */
export interface Answer extends Solution {
  readonly shortest?: boolean;
}

export function answer(position: Position, { shortest }: Question): Answer {
  return (shortest ? solveShortest : solve)(position);
}
