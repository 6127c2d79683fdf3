/** The solver's answers for a run: for its goal, over the boards that remain. */
import { gathers, type Goal } from '../engine/goals';
import type { Move } from '../engine/moves';
import type { Position } from '../engine/position';
import { NEXT_BOARD, advance, lengthOf, outcomeOfRun, type Run, type RunMove } from '../play/run';
import { canGain, goalFront, mostGain, solveGoal } from '../solver/goal';
import { solve, solveShortest, winWithin, type Verdict } from '../solver/solve';

export interface RunSolution {
  /** Whether the goal can be met. */
  readonly verdict: Verdict;
  /** A line that meets it; empty for any other verdict. */
  readonly moves: readonly RunMove[];
  /** Whether it is proved that no line meets it in fewer moves. */
  readonly shortest: boolean;
}

/** The most points or cards that can be had. Unless `proved`, there may be more. */
export interface Most {
  readonly most: number;
  readonly proved: boolean;
}

/** For every shortest line on the page. Smaller than the command's limit: this runs on phones. */
export const PROOF_LIMIT = 1_200_000;

type Target = Required<Goal>;

const none = (verdict: Verdict): RunSolution => ({ verdict, moves: [], shortest: verdict === 'winnable' });
const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Board by board, until the goal's target is reached. */
function mostOf(boards: readonly Position[], goal: Goal, limit?: number): Most {
  let [most, proved] = [0, true];
  for (const board of boards) {
    const target = goal.target === undefined ? undefined : goal.target - most;
    if (target !== undefined && target <= 0) return { most, proved: false };
    const { value, best } = mostGain(board, { ...goal, target }, limit);
    [most, proved] = [most + value, proved && best];
  }
  return { most, proved };
}

/** Over all the boards that remain, whatever the target. */
export function mostOfRun({ position, ahead, goal }: Run): Most {
  if (!gathers(goal)) throw new Error('Only points and cards can be gathered.');
  return mostOf([position, ...ahead], { ...goal, target: undefined });
}

/** Another kind of goal that does not gather will not compile here until it has a search of its own. */
const movesAllowed = (goal: { kind: 'moves'; target: number }): number => goal.target;

export function runVerdict(run: Run, limit?: number): Verdict {
  const { position, ahead, goal } = run;
  if (!goal) return solve(position, limit).verdict;
  const outcome = outcomeOfRun(run);
  if (outcome !== 'playing') return outcome === 'won' ? 'winnable' : 'unwinnable';
  if (!gathers(goal)) return winWithin(position, movesAllowed(goal), limit).verdict;
  const later = mostOf(ahead, goal, limit);
  if (later.most >= goal.target) return 'winnable';
  const { verdict } = canGain(position, { ...goal, target: goal.target - later.most }, limit);
  return verdict === 'unwinnable' && !later.proved ? 'unknown' : verdict;
}

/** One line for each board, as one line that ends where the goal is met. */
function joined(run: Run, lines: readonly (readonly Move[])[]): RunMove[] {
  const moves: RunMove[] = [];
  for (const move of lines.flatMap((line): RunMove[] => [...line, NEXT_BOARD])) {
    if (outcomeOfRun(run) !== 'playing') break;
    run = advance(run, move);
    moves.push(move);
  }
  return moves;
}

/** Takes what each board gives, in turn. */
function anyLine(run: Run, goal: Target): RunSolution {
  const lines: (readonly Move[])[] = [];
  let [target, proved] = [goal.target, true];
  for (const board of [run.position, ...run.ahead]) {
    const { moves, value, reached, best } = solveGoal(board, { ...goal, target });
    lines.push(moves);
    if (reached) return { verdict: 'winnable', moves: joined(run, lines), shortest: false };
    target -= value;
    proved &&= best;
  }
  return none(proved ? 'unwinnable' : 'unknown');
}

/** Boards share only the count, so the fewest moves are the best choice of one gain from each. */
function shortestLine(run: Run, goal: Target, limit: number): RunSolution | null {
  const boards = [run.position, ...run.ahead];
  const mosts = boards.map((board) =>
    boards.length > 1 ? mostOf([board], goal) : { most: 0, proved: true },
  );
  // What a board must give if all the others give their most.
  const leastFrom = (at: number): number => {
    const others = mosts.filter((_, other) => other !== at);
    return others.every(({ proved }) => proved) ? goal.target - sum(others.map(({ most }) => most)) : 0;
  };
  const fronts = boards.map((board, at) => goalFront(board, goal, { from: leastFrom(at), limit }));
  let plans = [{ value: 0, length: 0, lines: [] as (readonly Move[])[] }];
  for (const { lines } of fronts) {
    plans = plans.flatMap((plan) =>
      [...lines, { value: 0, moves: [] }].map(({ value, moves }) => ({
        value: plan.value + value,
        length: plan.length + moves.length,
        lines: [...plan.lines, moves],
      })),
    );
  }
  const [best] = plans.filter(({ value }) => value >= goal.target).sort((a, b) => a.length - b.length);
  if (!best) return null;
  return {
    verdict: 'winnable',
    moves: joined(run, best.lines),
    shortest: fronts.every(({ proved }) => proved),
  };
}

/** `proof` bounds each search for the fewest moves, in states. With 0 the line is only a fair one. */
export function solveRun(run: Run, proof = 0): RunSolution {
  const { position, goal } = run;
  if (!goal) return solveShortest(position, proof);
  const outcome = outcomeOfRun(run);
  if (outcome !== 'playing') return none(outcome === 'won' ? 'winnable' : 'unwinnable');
  if (!gathers(goal)) {
    const line = solveShortest(position, proof);
    const allowed = movesAllowed(goal);
    if (line.moves.length <= allowed) return line;
    return line.shortest ? none('unwinnable') : { ...winWithin(position, allowed), shortest: false };
  }
  const first = anyLine(run, goal);
  if (proof === 0 || first.verdict !== 'winnable') return first;
  const short = shortestLine(run, goal, proof);
  return short && lengthOf(short.moves) <= lengthOf(first.moves) ? short : first;
}
