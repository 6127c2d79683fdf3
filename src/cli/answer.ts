import { rate, type Rating } from '../coach/rate';
import type { Goal } from '../engine/goals';
import type { Position } from '../engine/position';
import { solveGoal, type GoalSolution } from '../solver/goal';
import { solve, solveShortest, type Solution } from '../solver/solve';

export interface Question {
  readonly goal: Goal | null;
  readonly shortest: boolean;
  readonly rates: boolean;
}

/** The fields beyond a solution's are there only when their flag asks for them. */
export type Answer = Solution & Partial<GoalSolution & Rating & { readonly shortest: boolean }>;

function lineFor(position: Position, { goal, shortest }: Question): Answer {
  if (!goal) return (shortest ? solveShortest : solve)(position);
  return solveGoal(position, goal, { shortest });
}

export function answer(position: Position, question: Question): Answer {
  const line = lineFor(position, question);
  return question.rates ? { ...line, ...rate(position, line.verdict) } : line;
}
