/**
 * A challenge goal, turned round: what a state has failed to gain, as a small number to make least. For the
 * score it is the points still on the table, in fives. For a rank it is twice the cards of that rank left,
 * and more while the board stands if clearing it matters.
 */
import { BOARDS } from '../../../engine/boards';
import { RANKS } from '../../../engine/cards';
import { CHALLENGE_POINTS, type Goal } from '../../../engine/goals';
import { count, highest } from '../bits';
import { halvesLeft, type Problem } from '../problem';
import { EMPTY } from '../shapes';

const { removal, rows } = CHALLENGE_POINTS;

/** Whether clearing the board counts for nothing, settles a tie, or is a condition. */
export type Clearing = 'ignored' | 'preferred' | 'required';

/** The top row's points. A cleared board always leaves a shortfall below this. */
const APEX = rows[0] / removal;
const STANDING: Record<Clearing, number> = { ignored: 0, preferred: 1, required: APEX };

/** By the last slot that is filled: the points of its row and all above, in fives. */
const ROWS_LEFT = BOARDS.pyramid.slots.map(
  ({ row }) => rows.slice(0, row + 1).reduce<number>((sum, points) => sum + points, 0) / removal,
);

export class Shortfall {
  /** The value of the goal's rank; 0 for the score. */
  private readonly value: number;
  /** By value, what each card left adds, in halves; and its cards on the board and in the talon. */
  private readonly halves = new Int32Array(14);
  private readonly onBoard = new Int32Array(14);
  private readonly inTalon = new Int32Array(14);

  constructor(
    private readonly problem: Problem,
    goal: Goal,
    private readonly clearing: Clearing,
  ) {
    this.value = goal.kind === 'rank' ? RANKS.indexOf(goal.rank) + 1 : 0;
    if (this.value) this.halves[this.value] = 4;
    else this.halves.fill(1, 1)[13] = 2;
    problem.boardValues.forEach((value, slot) => (this.onBoard[value]! |= 1 << slot));
    problem.talonValues.forEach((value, place) => (this.inTalon[value]! |= 1 << place));
  }

  /** The most shortfall that still means this much gained, and with `clear` an empty board. */
  forGain(gain: number, clear: boolean = this.clearing === 'required'): number {
    const { wholeShape, talon } = this.problem;
    if (this.value) return this.ofCards(wholeShape, talon) - 2 * gain + Number(!clear);
    return Math.min(this.of(wholeShape, talon) - Math.ceil(gain / removal), clear ? APEX - 1 : Infinity);
  }

  /** What play from the position to this state has gained. */
  gainAt(shape: number, talon: number): number {
    const { wholeShape, talon: all } = this.problem;
    return this.value
      ? (this.ofCards(wholeShape, all) - this.ofCards(shape, talon)) / 2
      : removal * (this.of(wholeShape, all) - this.of(shape, talon));
  }

  of(shape: number, talon: number): number {
    return this.ofCards(shape, talon) + this.ofBoard(shape);
  }

  /** The least with which a game can end on this shape: each card left on it also strands a partner. */
  leastAt(shape: number): number {
    const filled = this.problem.shapes.filled[shape]!;
    const total = (value: number): number => count(this.onBoard[value]!) + count(this.inTalon[value]!);
    let halves = this.halves[13]! * count(filled & this.onBoard[13]!);
    for (let value = 1; value < 13; value++) {
      const stranded = count(filled & this.onBoard[13 - value]!) + total(value) - total(13 - value);
      halves += this.halves[value]! * Math.max(count(filled & this.onBoard[value]!), stranded);
    }
    return (halves >> 1) + this.ofBoard(shape);
  }

  private ofCards(shape: number, talon: number): number {
    const { problem, value } = this;
    if (!value) return halvesLeft(problem, shape, talon) >> 1;
    return (
      2 * (count(problem.shapes.filled[shape]! & this.onBoard[value]!) + count(talon & this.inTalon[value]!))
    );
  }

  private ofBoard(shape: number): number {
    if (shape === EMPTY) return 0;
    return this.value ? STANDING[this.clearing] : ROWS_LEFT[highest(this.problem.shapes.filled[shape]!)]!;
  }
}
