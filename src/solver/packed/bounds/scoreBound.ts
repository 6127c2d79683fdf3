/**
 * A lower bound for a challenge score, so for an open stock and sums of 13. The line must clear some rows,
 * which `BoardBound` answers for, and make so many removals in all. The dearer of the two counts.
 */
import { count } from '../bits';
import { halvesLeft, type Problem } from '../problem';
import { BoardBound } from './boardBound';
import type { Bound } from './bound';
import { unmatchedIn, type Unmatched } from './unmatched';

export class ScoreBound implements Bound {
  private readonly rows: BoardBound;
  private readonly unmatched: Unmatched;

  constructor(private readonly problem: Problem) {
    this.rows = new BoardBound(problem);
    this.unmatched = unmatchedIn(problem);
  }

  /** A king of the talon may go in place of a turn, so it belongs to the travel. */
  removals(shape: number, talon: number): number {
    return Math.max(
      this.rows.removals(shape, talon),
      this.owed(shape, talon) - count(talon & this.problem.talonKings),
    );
  }

  travel(shape: number, talon: number, time: number, enough: number): number {
    const turns = Math.max(0, (this.unmatched(shape, talon, time) - this.problem.spare + 1) >> 1);
    const removals = this.removals(shape, talon);
    const inRows = this.rows.removals(shape, talon);
    const forRows = inRows + this.rows.travel(shape, talon, time, enough + removals - inRows);
    return Math.max(forRows, this.owed(shape, talon) + turns) - removals;
  }

  /** The removals still to make, less the kings that take no step. */
  private owed(shape: number, talon: number): number {
    const { problem } = this;
    return (
      ((halvesLeft(problem, shape, talon) - problem.spare) >> 1) -
      count(problem.shapes.filled[shape]! & problem.boardKings)
    );
  }
}
