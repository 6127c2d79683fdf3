/** A lower bound for any rules: the removals of all that must go, and where that is the whole pack, its turns. */
import { count } from '../bits';
import type { Problem } from '../problem';
import type { Stock } from '../stocks/stock';
import type { Bound } from './bound';

export class PackBound implements Bound {
  static supports(): boolean {
    return true;
  }

  constructor(
    private readonly problem: Problem,
    private readonly stock: Stock,
  ) {}

  /** A move removes at most two cards, and a king that leaves alone takes a move to itself. */
  removals(shape: number, talon: number): number {
    const { wholePack, shapes, boardKings, talonKings } = this.problem;
    const inTalon = wholePack ? count(talon) + count(talon & talonKings) : 0;
    return (count(shapes.filled[shape]! & ~boardKings) + inTalon + 1) >> 1;
  }

  travel(shape: number, talon: number, time: number): number {
    return this.problem.wholePack ? this.stock.turnsToEmpty(shape, talon, time) : 0;
  }
}
