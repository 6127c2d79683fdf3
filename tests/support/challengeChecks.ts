import { solveRun } from '../../src/coach/solveRun';
import { advance, lengthOf, outcomeOfRun } from '../../src/play/run';

const PROOF = 10_000_000;

/** The fewest moves that meet the goal, once the engine has played them to a win; null if they are not proved. */
export function provedPar(run) {
  const { moves, shortest } = solveRun(run, PROOF);
  return shortest && outcomeOfRun(moves.reduce(advance, run)) === 'won' ? lengthOf(moves) : null;
}
