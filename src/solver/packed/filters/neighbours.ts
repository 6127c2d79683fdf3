/**
 * For games that pair equal or neighbouring ranks and must use the whole pack.
 *
 * - A rank with no card left is a gap that no pair can cross, so every run of ranks between gaps must
 *   hold an even number of cards.
 * - On the last pass two waste cards never meet, so each needs a partner of its own on the board or in
 *   the stock. Serving the ranks in order, each from the lowest partners left, finds them if they exist.
 * - A board card needs a partner that it can meet.
 */
import { before, lowest, passOf, placeOf, sum } from '../bits';
import { countTables } from './families';
import type { Filter } from './filter';
import type { Problem } from '../problem';

export class Neighbours implements Filter {
  /** The test of the waste needs a single waste, and a time that is a moment. */
  static supports({ toThirteen, wholePack, rules }: Problem): boolean {
    return !toThirteen && wholePack && rules.stock === 'open';
  }

  private readonly board: Int32Array[];
  private readonly talon: Int32Array[];

  constructor(private readonly problem: Problem) {
    this.board = countTables(problem.boardValues);
    this.talon = countTables(problem.talonValues);
  }

  passes(shape: number, talon: number, time: number): boolean {
    const { shapes, lastPass } = this.problem;
    const waste = passOf(time) === lastPass ? talon & before(placeOf(time)) : 0;
    let odd = 0;
    /** Of the rank below: partners left over if positive, waste cards still waiting if negative. */
    let carried = 0;
    for (let half = 0; half < 2; half++) {
      const inWaste = sum(this.talon[half]!, waste);
      const elsewhere =
        sum(this.board[half]!, shapes.filled[shape]!) + sum(this.talon[half]!, talon) - inWaste;
      for (let shift = 0; shift < 28; shift += 4) {
        const waiting = (inWaste >> shift) & 15;
        const partners = (elsewhere >> shift) & 15;
        if ((odd && waiting + partners === 0) || carried + partners < 0) return false;
        odd ^= (waiting + partners) & 1;
        carried = Math.min(partners, carried + partners - waiting);
      }
    }
    return this.boardHasPartners(shapes.filled[shape]!, talon);
  }

  private boardHasPartners(filled: number, talon: number): boolean {
    const { shapes, boardValues, boardPartners, talonPartners } = this.problem;
    for (let rest = filled; rest; rest &= rest - 1) {
      const slot = lowest(rest);
      const value = boardValues[slot]!;
      if (!(talon & talonPartners[value]!) && !(filled & shapes.meets[slot]! & boardPartners[value]!))
        return false;
    }
    return true;
  }
}
