import { rate, type Rating } from '../coach/rate';
import type { Position } from '../engine/position';
import { solve, solveShortest, type Solution } from '../solver/solve';

export interface Question {
  readonly shortest: boolean;
  readonly rates: boolean;
}

/** The fields beyond a solution's are there only when their flag asks for them. */
export interface Answer extends Solution, Partial<Rating> {
  readonly shortest?: boolean;
}

export function answer(position: Position, { shortest, rates }: Question): Answer {
  const line = (shortest ? solveShortest : solve)(position);
  return rates ? { ...line, ...rate(position, line.verdict) } : line;
}
