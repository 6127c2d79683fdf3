/** Depth-first search over steps, with a table of the states that have failed. */
import { keyOf, latenessOf } from './bits';
import { passesAll } from './filters/choose';
import type { Filter } from './filters/filter';
import type { PathStep, Problem } from './problem';
import { ANY_WAIT, SHAPE, STEP, Steps, TALON, TIME, WAIT } from './steps';
import { Table } from './table';

const SOON = 2;
/** In states. */
const EASY = 40;
const NEAR = 3;

/** What a search is after. Its filters may be added to, and `isReached` made stricter, between runs. */
export interface Aim {
  readonly filters: Filter[];
  isReached(shape: number, talon: number): boolean;
}

export type Found = PathStep[] | 'unwinnable' | 'unknown';

export class DepthFirst {
  states = 0;
  /** For each set of cards and phase, 1 + the least lateness at which it is known to fail. */
  private readonly lost = new Table();
  private readonly steps: Steps;
  private path: PathStep[] = [];
  private limit = 0;
  private seed = 0;

  constructor(
    private readonly problem: Problem,
    private readonly aim: Aim,
  ) {
    this.steps = new Steps(problem);
  }

  /**
   * Visits up to `states` more states. A `seed` other than 0 varies the order of the steps, the same way
   * on every device. What an interrupted run has proved is kept for the next.
   */
  run(states: number, seed: number): Found {
    const { shape, talon } = this.problem;
    this.limit = this.states + states;
    this.seed = seed;
    this.steps.end = 0;
    this.path = [];
    if (this.wins(shape, talon, this.steps.stock.start, 0)) return this.path.reverse();
    return this.states > this.limit || this.steps.stock.cutShort ? 'unknown' : 'unwinnable';
  }

  private wins(shape: number, talon: number, time: number, wait: number): boolean {
    if (!this.aim.isReached(shape, talon)) {
      const key = keyOf(shape, time);
      const when = this.steps.stock.circular ? 1 : latenessOf(time) + 1;
      const lostSince = this.lost.get(key, talon);
      if ((lostSince && lostSince <= when) || !passesAll(this.aim.filters, shape, talon, time)) return false;
      if (++this.states > this.limit) return false;
      if (!this.someStepWins(shape, talon, time)) {
        if (this.states <= this.limit) this.lost.set(key, talon, when);
        return false;
      }
    }
    this.path.push({ shape, talon, wait });
    return true;
  }

  /** Steps come soonest first, and the soonest mostly wins, so in an easy deal the later ones are never made. */
  private someStepWins(shape: number, talon: number, time: number): boolean {
    if (this.seed !== 0 || this.states > EASY) return this.winsAfter(shape, talon, time, 0, ANY_WAIT);
    return (
      this.winsAfter(shape, talon, time, 0, SOON) || this.winsAfter(shape, talon, time, SOON + 1, ANY_WAIT)
    );
  }

  private winsAfter(
    shape: number,
    talon: number,
    time: number,
    leastWait: number,
    mostWait: number,
  ): boolean {
    const { steps } = this;
    const first = steps.end;
    steps.expand(shape, talon, time, mostWait);
    if (this.seed !== 0) this.shuffleFrom(first);
    for (let at = first; at < steps.end && this.states <= this.limit; at += STEP) {
      const { data } = steps;
      if (data[at + WAIT]! < leastWait || data[at + WAIT]! > mostWait) continue;
      if (this.wins(data[at + SHAPE]!, data[at + TALON]!, data[at + TIME]!, data[at + WAIT]!)) return true;
    }
    steps.end = first;
    return false;
  }

  /** Swaps each step with one of the next few, so that soon steps are still favoured. */
  private shuffleFrom(first: number): void {
    const { steps } = this;
    for (let at = first; at < steps.end; at += STEP) {
      this.seed = (Math.imul(this.seed, 1664525) + 1013904223) | 1;
      steps.swap(at, at + STEP * ((this.seed >>> 16) % Math.min(NEAR, (steps.end - at) / STEP)));
    }
  }
}
