/** What the page can ask the worker. Everything here survives structured cloning. */
import type { Position } from '../engine/position';
import type { Rules } from '../engine/rules';
import type { Run } from '../play/run';
import { solve, solveShortest, type ShortSolution, type Verdict } from '../solver/solve';
import { PROOF_LIMIT, bestLine } from './bestLine';
import { findDeal } from './findDeal';
import { oddsOf, type Odds } from './odds';
import { puzzleFrom } from './puzzles/puzzle';
import { rate, type Rating } from './rate';
import { mostOfRun, solveRun, type RunSolution } from './solveRun';
import { moveOdds } from './unseen';
import { avoidableLoss, losingMove, review } from './review';

/** A topic may take a second parameter, through which it reports its answer so far. */
const ANSWERS = {
  line: (position: Position): ShortSolution => solveShortest(position, 0),
  par: (position: Position): ShortSolution => solveShortest(position, PROOF_LIMIT),
  runLine: (run: Run): RunSolution => solveRun(run),
  runPar: (run: Run): RunSolution => solveRun(run, PROOF_LIMIT),
  most: mostOfRun,
  rating(position: Position): Rating & { readonly verdict: Verdict } {
    const { verdict } = solve(position);
    return { verdict, ...rate(position, verdict) };
  },
  odds: (rules: Rules, report: (odds: Odds) => void): Odds => oddsOf(rules, report),
  deal: findDeal,
  spareDeal: findDeal,
  review,
  bestLine,
  moveOdds,
  losingMove,
  avoidableLoss,
  puzzle: puzzleFrom,
};

export type Topic = keyof typeof ANSWERS;
export type Subject<T extends Topic> = Parameters<(typeof ANSWERS)[T]>[0];
export type Answer<T extends Topic> = ReturnType<(typeof ANSWERS)[T]>;

export interface Question<T extends Topic = Topic> {
  readonly topic: T;
  readonly subject: Subject<T>;
}

/** What the worker sends back: any number of answers so far, then the last. */
export interface Reply {
  readonly answer: unknown;
  readonly last: boolean;
}

type Report<T extends Topic> = (soFar: Answer<T>) => void;

export const answer = <T extends Topic>(
  { topic, subject }: Question<T>,
  report: Report<T> = () => {},
): Answer<T> => (ANSWERS[topic] as (subject: Subject<T>, report: Report<T>) => Answer<T>)(subject, report);
