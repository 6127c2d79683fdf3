/**
 * A challenge goal, turned round: what a state has failed to gain, as a small number to make least. For the
 * score it is the points still on the table, in fives. For a rank it is twice the cards of that rank left,
 * and one more while the board stands, so that of two equal results the one that clears it is better.
 */
import { BOARDS } from '../../../engine/boards';
import { RANKS } from '../../../engine/cards';
import { CHALLENGE_POINTS, type Goal } from '../../../engine/goals';
import { count, highest } from '../bits';
import type { Problem } from '../problem';
import { EMPTY } from '../shapes';

const { removal, rows } = CHALLENGE_POINTS;

export class Shortfall {
  /** By value, what each card left adds, in halves; and its cards on the board and in the talon. */
  private readonly halves = new Int32Array(14);
  private readonly onBoard = new Int32Array(14);
  private readonly inTalon = new Int32Array(14);

  constructor(
    private readonly problem: Problem,
    private readonly goal: Goal,
  ) {
    if (goal.kind === 'score') this.halves.fill(1, 1)[13] = 2;
    else this.halves[RANKS.indexOf(goal.rank) + 1] = 4;
    problem.boardValues.forEach((value, slot) => (this.onBoard[value]! |= 1 << slot));
    problem.talonValues.forEach((value, place) => (this.inTalon[value]! |= 1 << place));
  }

  /** Of the position itself, before even its free kings have gone. */
  atStart(): number {
    return this.of(this.startShape(), this.problem.talon);
  }

  startShape(): number {
    const filled = this.onBoard.reduce((set, slots, value) => (value ? set | slots : set), 0);
    return this.problem.shapes.numbers.get(filled)!;
  }

  /** The most shortfall that still means this much gained. */
  forGain(gain: number): number {
    const start = this.atStart();
    return this.goal.kind === 'score' ? start - Math.ceil(gain / removal) : (start | 1) - 2 * gain;
  }

  of(shape: number, talon: number): number {
    const filled = this.problem.shapes.filled[shape]!;
    let halves: number;
    if (this.goal.kind === 'score') {
      halves =
        count(filled) + count(talon) + count(filled & this.onBoard[13]!) + count(talon & this.inTalon[13]!);
    } else {
      const value = RANKS.indexOf(this.goal.rank) + 1;
      halves = 4 * (count(filled & this.onBoard[value]!) + count(talon & this.inTalon[value]!));
    }
    return (halves >> 1) + this.ofBoard(shape);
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

  private ofBoard(shape: number): number {
    if (shape === EMPTY) return 0;
    return this.goal.kind === 'score' ? ROWS_LEFT[highest(this.problem.shapes.filled[shape]!)]! : 1;
  }
}

/** By the last slot that is filled: the points of its row and all above, in fives. */
const ROWS_LEFT = BOARDS.pyramid.slots.map(
  ({ row }) => rows.slice(0, row + 1).reduce<number>((sum, points) => sum + points, 0) / removal,
);
