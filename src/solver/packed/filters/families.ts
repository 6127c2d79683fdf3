/**
 * In games that pair to 13 the ranks fall into six families (A-Q, 2-J … 6-7), each with a low and a high
 * rank. A tally holds a number up to 4 for each family, four bits apiece.
 */
import { sum, sumTable } from '../bits';
import type { Problem } from '../problem';

/** The top bit of each four. Set before a subtraction, it stays set where the result is not negative. */
const GUARDS = 0x888888;

const shiftOf = (value: number): number => (Math.min(value, 13 - value) - 1) * 4;

/** A tally of one, for the family of this value. */
export const oneOf = (value: number): number => 1 << shiftOf(value);
export const amountOf = (tally: number, value: number): number => (tally >> shiftOf(value)) & 15;

/** For each family, by how much `a` exceeds `b`, or 0. */
export function excess(a: number, b: number): number {
  const guarded = GUARDS + a - b;
  return guarded & (((guarded & GUARDS) >> 3) * 7);
}

/** The sum over all six families. */
export const totalOf = (tally: number): number =>
  (Math.imul((tally + (tally >> 4)) & 0x0f0f0f, 0x010101) >> 16) & 255;

export const larger = (a: number, b: number): number => b + excess(a, b);

/** Tallies the cards of one side of each family, in any subset of the board or of the talon. */
export class Side {
  private readonly table: Int32Array;

  constructor(values: Problem['boardValues'], side: 'low' | 'high') {
    const first = side === 'low' ? 1 : 7;
    this.table = sumTable(values.map((value) => (value >= first && value < first + 6 ? oneOf(value) : 0)));
  }

  in(set: number): number {
    return sum(this.table, set);
  }
}

export interface Sides {
  readonly boardLows: Side;
  readonly boardHighs: Side;
  readonly talonLows: Side;
  readonly talonHighs: Side;
}

export const sidesOf = ({ boardValues, talonValues }: Problem): Sides => ({
  boardLows: new Side(boardValues, 'low'),
  boardHighs: new Side(boardValues, 'high'),
  talonLows: new Side(talonValues, 'low'),
  talonHighs: new Side(talonValues, 'high'),
});

/** For neighbouring ranks: tables that count the values 1 to 7 and 8 to 13 in any set, four bits to a value. */
export const countTables = (values: Problem['boardValues']): Int32Array[] =>
  [1, 8].map((first) =>
    sumTable(values.map((value) => (value >= first && value < first + 7 ? 1 << ((value - first) * 4) : 0))),
  );
