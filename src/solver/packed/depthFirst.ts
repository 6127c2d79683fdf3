/** The verdict: depth-first search over steps, with a table of the states that have failed. */
import type { Filter } from './filter';
import { isGoal, type Problem, type State } from './problem';
import { STEP, Steps } from './steps';
import { Table } from './table';

const ANY_MOVES = 99;

export class DepthFirst {
  states = 0;
  /** For each set of cards, 1 + the earliest time at which it is known to lose. */
  private readonly lost = new Table();
  private readonly steps: Steps;
  private readonly path: State[] = [];
  private limit = 0;
  private seed = 0;

  constructor(
    private readonly problem: Problem,
    public filter: Filter,
  ) {
    this.steps = new Steps(problem);
  }

  /**
   * Visits up to `states` more states. A `seed` other than 0 varies the order of the steps, the same way
   * on every device. What an interrupted run has proved is kept for the next.
   */
  run(states: number, seed: number): State[] | 'unwinnable' | 'unknown' {
    const { shape, talon, time } = this.problem;
    this.limit = this.states + states;
    this.seed = seed;
    this.steps.end = 0;
    if (this.wins(shape, talon, time)) return this.path.reverse();
    return this.states > this.limit ? 'unknown' : 'unwinnable';
  }

  private wins(shape: number, talon: number, time: number): boolean {
    if (!isGoal(this.problem, shape, talon)) {
      // With the same cards left, an earlier time can turn on to any later one.
      const when = this.problem.endless ? 1 : time + 1;
      const lostSince = this.lost.get(shape, talon);
      if ((lostSince && lostSince <= when) || !this.filter.passes(shape, talon, time)) return false;
      if (++this.states > this.limit) return false;
      if (!this.someStepWins(shape, talon, time)) {
        if (this.states <= this.limit) this.lost.set(shape, talon, when);
        return false;
      }
    }
    this.path.push({ shape, talon });
    return true;
  }

  private someStepWins(shape: number, talon: number, time: number): boolean {
    const { steps } = this;
    const first = steps.end;
    steps.expand(shape, talon, time, ANY_MOVES);
    for (let at = first; at < steps.end; at += STEP)
      steps.data[at + 3] = steps.data[at + 3]! * 8 + this.noise();
    while (steps.end > first && this.states <= this.limit) {
      const at = steps.popBest(first);
      if (this.wins(steps.data[at]!, steps.data[at + 1]!, steps.data[at + 2]!)) return true;
    }
    return false;
  }

  /** Up to eight moves' worth, so that soon steps are still favoured. */
  private noise(): number {
    if (this.seed === 0) return 0;
    this.seed = (Math.imul(this.seed, 1664525) + 1013904223) | 1;
    return this.seed >>> 26;
  }
}
