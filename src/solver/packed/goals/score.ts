/** The challenge score. Its shortfall is the points still on the table, in fives. */
import { BOARDS } from '../../../engine/boards';
import { CHALLENGE_POINTS } from '../../../engine/goals';
import { before, highest } from '../bits';
import { ScoreBound } from '../bounds/scoreBound';
import { halvesLeft, type Problem, type Route } from '../problem';
import { EMPTY } from '../shapes';
import { stranded, type Clearing, type Shortfall } from './shortfall';

const { removal, rows } = CHALLENGE_POINTS;

/** The top row's points. A cleared board always leaves a shortfall below this. */
const APEX = rows[0] / removal;

/** By the last slot that is filled: the points of its row and all above, in fives. */
const ROWS_LEFT = BOARDS.pyramid.slots.map(
  ({ row }) => rows.slice(0, row + 1).reduce<number>((sum, points) => sum + points, 0) / removal,
);

export class ScoreShortfall implements Shortfall {
  readonly Bound = ScoreBound;

  constructor(
    private readonly problem: Problem,
    private readonly clearing: Clearing,
  ) {}

  of(shape: number, talon: number): number {
    return (halvesLeft(this.problem, shape, talon) >> 1) + this.ofRows(shape);
  }

  leastAt(shape: number): number {
    let halves = 2 * stranded(this.problem, shape, 13);
    for (let value = 1; value < 13; value++) halves += stranded(this.problem, shape, value);
    return (halves >> 1) + this.ofRows(shape);
  }

  forGain(gain: number, clear: boolean = this.clearing === 'required'): number {
    const { wholeShape, talon } = this.problem;
    return Math.min(this.of(wholeShape, talon) - Math.ceil(gain / removal), clear ? APEX - 1 : Infinity);
  }

  gainAt(shape: number, talon: number): number {
    return removal * (this.of(this.problem.wholeShape, this.problem.talon) - this.of(shape, talon));
  }

  /** So many rows from the base, and the rest of the points in removals. */
  routes(gain: number, clear: boolean): Route[] {
    const { problem } = this;
    const filled = problem.shapes.filled[problem.wholeShape]!;
    const halves = halvesLeft(problem, problem.wholeShape, problem.talon);
    const routes: Route[] = [];
    let [mustSlots, points] = [0, 0];
    for (let row = rows.length; row >= 0; row--) {
      const slots = filled & ~mustSlots & ~before((row * (row + 1)) / 2);
      if (row < rows.length && !slots) continue;
      mustSlots |= slots;
      points += rows.at(row) ?? 0;
      const spare = halves - 2 * Math.max(0, Math.ceil((gain - points) / removal));
      if (spare < 0 || (clear && mustSlots !== filled)) continue;
      routes.push({ mustSlots, spare });
      if (points >= gain) break;
    }
    return routes;
  }

  private ofRows(shape: number): number {
    return shape === EMPTY ? 0 : ROWS_LEFT[highest(this.problem.shapes.filled[shape]!)]!;
  }
}
