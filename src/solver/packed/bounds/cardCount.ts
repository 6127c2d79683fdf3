/** For any rules: a move removes at most two cards, and a king that leaves alone takes a move to itself. */
import { count } from '../bits';
import type { Problem } from '../problem';
import type { Bound } from './bound';

export class CardCount implements Bound {
  static supports(): boolean {
    return true;
  }

  constructor(private readonly problem: Problem) {}

  removals(shape: number, talon: number): number {
    const { wholePack, shapes, boardKings, talonKings } = this.problem;
    const inTalon = wholePack ? count(talon) + count(talon & talonKings) : 0;
    return (count(shapes.filled[shape]! & ~boardKings) + inTalon + 1) >> 1;
  }

  travel(): number {
    return 0;
  }
}
