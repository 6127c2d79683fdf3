/** The searches for a challenge goal: whether so much can be had, the most that can, and the fewest moves to it. */
import type { Move } from '../../../engine/moves';
import { byGoal, type Goal } from '../../../engine/goals';
import type { Position } from '../../../engine/position';
import { DepthFirst, type Aim, type Found } from '../depthFirst';
import type { Filter } from '../filters/filter';
import { spellOut } from '../line';
import { compile, type PathStep, type Problem } from '../problem';
import { EMPTY } from '../shapes';
import { questFor, shorten, type Shorter } from '../shortest/shorten';
import { Outlook } from './outlook';
import { RankShortfall } from './rank';
import { ScoreShortfall } from './score';
import type { Clearing, Shortfall } from './shortfall';

const SHORT_RUN = 150;
const SHORT_RUNS = 12;

/** The one place where the solver tells the kinds of goal apart. */
export const shortfallOf = (problem: Problem, goal: Goal, clearing: Clearing): Shortfall =>
  byGoal<Shortfall, Goal>(
    {
      score: () => new ScoreShortfall(problem, clearing),
      rank: ({ rank }) => new RankShortfall(problem, rank, clearing),
    },
    goal,
  );

export class Pursuit {
  private readonly problem: Problem;
  private readonly shortfall: Shortfall;
  private readonly outlook: Outlook;
  /** The best path found, its shortfall, and the shortfall that no path can get below. */
  private path: PathStep[];
  private reached: number;
  private floor: number;
  /** The searches take any state whose shortfall is at most this. */
  private wanted = 0;
  private readonly hopeful: Filter = {
    passes: (shape, talon) => shape !== EMPTY && this.outlook.from(shape, talon) <= this.wanted,
  };
  private readonly aim: Aim = {
    filters: [this.hopeful],
    isReached: (shape, talon) => this.shortfall.of(shape, talon) <= this.wanted,
  };

  constructor(
    start: Position,
    private readonly goal: Goal,
    clearing: Clearing,
  ) {
    this.problem = compile(start, 'most');
    const { shape, talon } = this.problem;
    this.shortfall = shortfallOf(this.problem, goal, clearing);
    this.outlook = new Outlook(this.problem, this.shortfall);
    this.path = [{ shape, talon, wait: 0 }];
    this.reached = this.shortfall.of(shape, talon);
    this.floor = this.outlook.from(shape, talon);
  }

  /** The best line so far. It may go on after its last gain. */
  get moves(): Move[] {
    return spellOut(this.problem, this.path);
  }

  get value(): number {
    const { shape, talon } = this.path.at(-1)!;
    return this.shortfall.gainAt(shape, talon);
  }

  get cleared(): boolean {
    return this.path.at(-1)!.shape === EMPTY;
  }

  /** Whether it is proved that no line gains this much. */
  rulesOut(gain: number): boolean {
    return this.shortfall.forGain(gain) < this.floor;
  }

  /** Seeks a line that gains this much, and no lesser one. */
  reach(gain: number, limit: number): void {
    this.wanted = this.shortfall.forGain(gain);
    if (this.wanted >= this.floor && this.wanted < this.reached)
      this.note(this.tryFully(new DepthFirst(this.problem, this.aim), limit));
  }

  /** Branch and bound. It stops at the goal's target, at a proof that nothing is better, or after `limit` states. */
  improve(limit: number, onBetter?: () => void): void {
    const enough = this.shortfall.forGain(Math.max(0, this.goal.target ?? Infinity));
    const isDone = (): boolean => this.reached <= Math.max(enough, this.floor);
    const least = this.shortfall.forGain(0);
    // The outlook is often right, and prunes most when much is wanted, so brief tries aim high first.
    for (
      let slack = 0;
      !isDone() && this.floor + slack < Math.min(this.reached, least + 1);
      slack = slack * 2 + 1
    ) {
      this.wanted = Math.max(enough, this.floor + slack);
      this.note(this.tryBriefly(new DepthFirst(this.problem, this.aim)), onBetter);
    }
    // What has failed fails for any stricter aim too, so one search serves from here on.
    const search = new DepthFirst(this.problem, this.aim);
    while (!isDone() && this.floor <= least && search.states < limit) {
      this.wanted = Math.min(this.reached - 1, least);
      this.note(this.tryFully(search, limit), onBetter);
    }
  }

  /** The shortest line that gains this much in fewer moves than `beat`, and with `clear` empties the board. */
  shorten(gain: number, clear: boolean, beat: number, limit: number): Shorter {
    this.wanted = this.shortfall.forGain(gain, clear);
    const routes = this.shortfall.routes(gain, clear);
    return shorten(
      routes.map((route) =>
        questFor(compile(this.problem.position, 'most', route), [this.hopeful], this.shortfall.Bound),
      ),
      beat,
      limit,
    );
  }

  private tryBriefly(search: DepthFirst): Found {
    let found: Found = 'unknown';
    for (let run = 0; run < SHORT_RUNS && found === 'unknown'; run++) found = search.run(SHORT_RUN, run);
    return found;
  }

  private tryFully(search: DepthFirst, limit: number): Found {
    const found = this.tryBriefly(search);
    return found === 'unknown' ? search.run(limit - search.states, 0) : found;
  }

  private note(found: Found, onBetter?: () => void): void {
    if (found === 'unwinnable') this.floor = this.wanted + 1;
    if (typeof found === 'string') return;
    const { shape, talon } = found.at(-1)!;
    this.path = found;
    this.reached = this.shortfall.of(shape, talon);
    onBetter?.();
  }
}
