import { DepthFirst, type Found } from './depthFirst';
import { hasEndlessThrees, isLostByThrees } from './endlessThrees';
import { EARLY_FILTERS, LAST_FILTERS, LATE_FILTERS, filtersFor } from './filters/choose';
import { isWin, type Problem } from './problem';

/** A search that starts badly can stay lost for long, so many short runs come before the full one. */
const SHORT_RUN = 60;
const SHORT_RUNS = 150;
/** The run from which the late filters are used. */
const LATE = 8;

/** A winning path, a proof that there is none, or `unknown` after `limit` states. */
export function findWin(problem: Problem, limit: number): Found {
  const filters = filtersFor(problem, EARLY_FILTERS);
  const search = new DepthFirst(problem, {
    filters,
    isReached: (shape, talon) => isWin(problem, shape, talon),
  });
  for (let run = 0; run <= SHORT_RUNS && search.states < limit; run++) {
    if (run === LATE) filters.push(...filtersFor(problem, LATE_FILTERS));
    if (run === SHORT_RUNS) filters.push(...filtersFor(problem, LAST_FILTERS));
    if (run === SHORT_RUNS && hasEndlessThrees(problem) && isLostByThrees(problem, limit))
      return 'unwinnable';
    const left = limit - search.states;
    const found = run < SHORT_RUNS ? search.run(Math.min(SHORT_RUN, left), run) : search.run(left, 0);
    if (found !== 'unknown') return found;
  }
  return 'unknown';
}
