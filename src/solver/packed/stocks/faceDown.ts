/**
 * A face-down stock over one waste, turned one or three at a time. A card is taken where it first shows:
 * on a later pass it would leave the same cards at the same place, with fewer redeals.
 *
 * One at a time, an earlier moment can turn on to any later one. Three at a time it cannot, as each place
 * shows other cards; so there the place is the phase, and only the pass is a lateness.
 */
import { turnSize } from '../../../engine/rules';
import {
  before,
  count,
  highest,
  latenessOf,
  lowest,
  momentOf,
  passOf,
  phaseOf,
  placeOf,
  timeOf,
} from '../bits';
import type { Problem } from '../problem';
import type { Steps } from '../steps';
import { NEVER, turnsOneByOne, type Stock } from './stock';

export class FaceDownStock implements Stock {
  readonly start: number;
  readonly circular: boolean;
  private readonly size: number;

  constructor(
    private readonly problem: Problem,
    private readonly steps: Steps,
  ) {
    this.size = turnSize(problem.rules);
    this.start = this.timeAt(problem.talon, 0, problem.position.wastes[0]!.length);
    this.circular = problem.endless && this.size === 1;
  }

  turnsBetween(talon: number, from: number, to: number): number {
    if (this.size === 1) return turnsOneByOne(talon, from, to, this.circular);
    return from <= to ? 0 : NEVER;
  }

  /** No card leaves until it has been turned, so the stock must be turned to its end. */
  turnsToEmpty(_: number, talon: number, time: number): number {
    return Math.ceil(count(talon & ~before(this.size === 1 ? placeOf(time) : phaseOf(time))) / this.size);
  }

  expand(talon: number, time: number): void {
    const { lastPass, endless } = this.problem;
    const pass = this.size === 1 ? passOf(time) : latenessOf(time);
    const waste = talon & before(this.size === 1 ? placeOf(time) : phaseOf(time));
    let shown = 0;
    if (waste) {
      shown = 1 << highest(waste);
      this.take(highest(waste), talon, pass, 0);
    }
    let wait = 0;
    for (
      let round = pass, rest = talon ^ waste;
      round <= Math.min(pass + 1, lastPass);
      round++, rest = talon
    ) {
      while (rest && shown !== talon && wait < this.steps.budget) {
        let card = 0;
        for (let turned = 0; turned < this.size && rest; turned++, rest &= rest - 1) card = lowest(rest);
        wait++;
        if (!(shown & (1 << card))) this.take(card, talon, endless ? 0 : round, wait);
        shown |= 1 << card;
      }
      wait++;
    }
  }

  private take(card: number, talon: number, pass: number, wait: number): void {
    const { steps } = this;
    const left = talon ^ (1 << card);
    const slots = steps.partnersOf(card);
    if (slots) steps.pushEach(slots, left, this.timeAt(left, pass, card), wait);
    else if (this.problem.talonKings & (1 << card))
      steps.push(steps.shape, left, this.timeAt(left, pass, card), wait);
  }

  private timeAt(talon: number, pass: number, place: number): number {
    const moment = momentOf(talon, pass, place);
    return this.size === 1 ? moment : timeOf(placeOf(moment), pass);
  }
}
