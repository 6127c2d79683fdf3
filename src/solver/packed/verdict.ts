import { AtHand } from './atHand';
import { DepthFirst } from './depthFirst';
import type { Filter } from './filter';
import { LastPass } from './lastPass';
import { Neighbours } from './neighbours';
import type { Problem, State } from './problem';

/** A search that starts badly can stay lost for long, so many short runs come before the full one. */
const SHORT_RUN = 150;
const SHORT_RUNS = 60;

export const filterFor = (problem: Problem): Filter =>
  problem.toThirteen ? new AtHand(problem) : new Neighbours(problem);

/** A winning path, a proof that there is none, or `unknown` after `limit` states. */
export function findWin(problem: Problem, limit: number): State[] | 'unwinnable' | 'unknown' {
  const filter = filterFor(problem);
  const search = new DepthFirst(problem, filter);
  for (let run = 0; run < SHORT_RUNS && search.states < limit; run++) {
    const found = search.run(Math.min(SHORT_RUN, limit - search.states), run);
    if (found !== 'unknown') return found;
  }
  if (search.states >= limit) return 'unknown';
  if (!problem.toThirteen && problem.open && problem.wholePack && problem.lastPass === 0)
    search.filter = new LastPass(problem);
  return search.run(limit - search.states, 0);
}
