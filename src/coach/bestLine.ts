/** All that the solve screen says of a position whose cards are known. */
import { countingOf, takesGoals, type Goal } from '../engine/goals';
import { play, type Move } from '../engine/moves';
import { cardsToClear, type Position } from '../engine/position';
import { mostGain, solveGoal, type GoalSolution } from '../solver/goal';
import { solve, solveShortest, type Verdict } from '../solver/solve';
import { farthestLine } from './farthest';
import { reasonFor, type Reason } from './reasons/reason';
import { PROOF_LIMIT } from './solveRun';

export type Achieved =
  | { readonly kind: 'win'; readonly shortest: boolean }
  /** The line does not win, and leaves this many of the cards that must go. */
  | { readonly kind: 'short'; readonly left: number }
  /** `best` is proved: no line gains more. */
  | { readonly kind: 'goal'; readonly best: boolean; readonly shortest: boolean };

export interface BestLine {
  readonly verdict: Verdict;
  readonly moves: readonly Move[];
  readonly achieved: Achieved;
  /** Why it cannot be won, where that is known. */
  readonly reason?: Reason;
  /** A line that takes more of the rank than this one, but does not clear the board. */
  readonly most?: BestLine;
}

export interface Wanted {
  readonly position: Position;
  readonly goal: Goal | null;
}

function nearestMiss(position: Position): { moves: readonly Move[]; left: number } {
  const lines = [farthestLine(position)];
  if (takesGoals(position.rules)) lines.push(solveGoal(position, { kind: 'score' }).moves);
  return lines
    .map((moves) => ({ moves, left: cardsToClear(moves.reduce(play, position)).length }))
    .sort((a, b) => a.left - b.left || a.moves.length - b.moves.length)[0]!;
}

function toGoal(position: Position, goal: Goal, report: (soFar: BestLine) => void): BestLine {
  const lineOf = ({ verdict, moves, best, shortest = false }: GoalSolution): BestLine => ({
    verdict,
    moves,
    achieved: { kind: 'goal', best, shortest },
  });
  const onBetter = (soFar: GoalSolution): void => report(lineOf({ ...soFar, best: false }));

  // Clearing the board saves a deal, so it may be worth a lower count, unless the challenge can be met here.
  const mayClash = !countingOf(goal).mostClears && solve(position).verdict === 'winnable';
  const most = mayClash && mostGain(position, goal);
  if (!most || most.value >= (goal.target ?? Infinity))
    return lineOf(solveGoal(position, goal, { shortest: true, onBetter }));

  const clearing = solveGoal(position, goal, { shortest: true, clear: true, onBetter });
  if (clearing.value >= most.value) return lineOf({ ...clearing, best: most.best });
  return {
    ...lineOf({ ...clearing, best: false }),
    most: lineOf(solveGoal(position, goal, { shortest: true })),
  };
}

function toWin(position: Position, report: (soFar: BestLine) => void): BestLine {
  const quick = solveShortest(position, 0);
  if (quick.verdict !== 'winnable') {
    const { moves, left } = nearestMiss(position);
    // Where the solver gave up, this search may still come upon a win.
    if (left === 0) return { verdict: 'winnable', moves, achieved: { kind: 'win', shortest: false } };
    return { verdict: quick.verdict, moves, achieved: { kind: 'short', left } };
  }
  const won = ({ verdict, moves, shortest }: typeof quick): BestLine => ({
    verdict,
    moves,
    achieved: { kind: 'win', shortest },
  });
  if (quick.shortest) return won(quick);
  report(won(quick));
  return won(solveShortest(position, PROOF_LIMIT));
}

export function bestLine({ position, goal }: Wanted, report: (soFar: BestLine) => void): BestLine {
  const line = goal ? toGoal(position, goal, report) : toWin(position, report);
  if (line.verdict !== 'unwinnable') return line;
  report(line);
  const reason = reasonFor(position);
  return reason.kind === 'stuck' ? line : { ...line, reason };
}
