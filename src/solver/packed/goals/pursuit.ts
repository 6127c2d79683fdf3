/** Branch and bound for a challenge goal: ever better paths, until none can be better. */
import { BoardBound } from '../bounds/boardBound';
import type { Bound } from '../bounds/bound';
import { DepthFirst, type Aim, type Found } from '../depthFirst';
import type { PathStep, Problem } from '../problem';
import { EMPTY } from '../shapes';
import { Sweeps } from '../sweeps';
import { Outlook } from './outlook';
import type { Shortfall } from './shortfall';

const SHORT_RUN = 150;
const SHORT_RUNS = 12;
const NO_BOUND: Bound = { removals: () => 0, travel: () => 0 };

export class Pursuit {
  /** The best path found, its shortfall, and the shortfall that no path can get below. */
  path: PathStep[];
  reached: number;
  floor: number;
  private readonly outlook: Outlook;
  /** The searches take any state whose shortfall is at most this. */
  private wanted = 0;
  private readonly aim: Aim = {
    filters: [
      { passes: (shape, talon) => shape !== EMPTY && this.outlook.from(shape, talon) <= this.wanted },
    ],
    isReached: (shape, talon) => this.shortfall.of(shape, talon) <= this.wanted,
  };

  constructor(
    private readonly problem: Problem,
    private readonly shortfall: Shortfall,
    private readonly onBetter: (path: PathStep[]) => void,
  ) {
    const { shape, talon } = problem;
    this.outlook = new Outlook(problem, shortfall);
    this.path = [{ shape, talon, wait: 0 }];
    this.reached = shortfall.of(shape, talon);
    this.floor = this.outlook.from(shape, talon);
  }

  /** Stops at a shortfall of `enough`, at a proof that nothing is better, or after `limit` states. */
  improve(enough: number, limit: number): void {
    const isDone = (): boolean => this.reached <= Math.max(enough, this.floor);
    // The outlook is often right, and prunes most when much is wanted, so brief tries aim high first.
    for (let slack = 0; !isDone() && this.floor + slack < this.reached; slack = slack * 2 + 1) {
      this.wanted = Math.max(enough, this.floor + slack);
      this.note(this.tryBriefly(new DepthFirst(this.problem, this.aim)));
    }
    // What has failed fails for any stricter aim too, so one search serves from here on.
    const search = new DepthFirst(this.problem, this.aim);
    while (!isDone() && search.states < limit) {
      this.wanted = this.reached - 1;
      const found = this.tryBriefly(search);
      this.note(found === 'unknown' ? search.run(limit - search.states, 0) : found);
    }
  }

  /** Another path to a shortfall of at most `wanted`, as short as a narrow sweep can find. */
  shortPath(wanted: number): PathStep[] | null {
    this.wanted = wanted;
    const mustClear = wanted < this.shortfall.leastAt(EMPTY + 1);
    const sweeps = new Sweeps(
      this.problem,
      this.aim,
      mustClear ? new BoardBound(this.problem) : NO_BOUND,
      Infinity,
    );
    sweeps.widen(0);
    return sweeps.path;
  }

  fewest(wanted: number, known: number, limit: number): { path: PathStep[] | null; proved: boolean } {
    this.wanted = wanted;
    const mustClear = wanted < this.shortfall.leastAt(EMPTY + 1) && wanted < this.shortfall.of(EMPTY + 1, 0);
    const sweeps = new Sweeps(
      this.problem,
      this.aim,
      mustClear ? new BoardBound(this.problem) : NO_BOUND,
      known,
    );
    const proved = sweeps.widen(limit);
    return { path: sweeps.path, proved };
  }

  private tryBriefly(search: DepthFirst): Found {
    let found: Found = 'unknown';
    for (let run = 0; run < SHORT_RUNS && found === 'unknown'; run++) found = search.run(SHORT_RUN, run);
    return found;
  }

  private note(found: Found): void {
    if (found === 'unwinnable') this.floor = this.wanted + 1;
    if (typeof found === 'string') return;
    const { shape, talon } = found.at(-1)!;
    this.path = found;
    this.reached = this.shortfall.of(shape, talon);
    this.onBetter(found);
  }
}
