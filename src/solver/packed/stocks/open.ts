/**
 * An open stock. A card is paired where it first shows: pairing it on a later pass gains nothing, since
 * the turns can still be made afterwards. For the same reason an earlier moment is never worse.
 */
import { before, highest, lowest, momentOf, passOf, placeOf } from '../bits';
import { unmatchedIn, type Unmatched } from '../bounds/unmatched';
import type { Problem } from '../problem';
import type { Steps } from '../steps';
import { turnsOneByOne, type Stock } from './stock';

export class OpenStock implements Stock {
  readonly start: number;
  readonly circular: boolean;
  private unmatched: Unmatched | null = null;

  constructor(
    private readonly problem: Problem,
    private readonly steps: Steps,
  ) {
    this.start = momentOf(problem.talon, 0, problem.position.wastes[0]!.length);
    this.circular = problem.endless;
  }

  turnsBetween(talon: number, from: number, to: number): number {
    return turnsOneByOne(talon, from, to, this.circular);
  }

  /** Stock cards with no partner on the board or in the waste must pair together, and each pair needs a turn. */
  turnsToEmpty(shape: number, talon: number, time: number): number {
    return ((this.unmatched ??= unmatchedIn(this.problem))(shape, talon, time) + 1) >> 1;
  }

  expand(all: number, time: number): void {
    const { steps } = this;
    const { talonKings, talonValues, talonPartners, lastPass, endless, purpose } = this.problem;
    const waste = all & before(placeOf(time));
    let talon = all;
    let pass = passOf(time);
    /** The waste's top card, once the `digs` kings that lie on it have been taken. */
    let top = highest(waste & ~talonKings);
    let kingsOnTop = waste & ~before(top + 1);
    let digs = 0;
    for (let kings = kingsOnTop; kings; kings &= kings - 1) digs++;
    if (top >= 0) this.pairWithBoard(top, talon ^ kingsOnTop, time, digs);
    if (digs > 0 && purpose === 'most') steps.push(steps.shape, talon ^ (1 << highest(waste)), time, 0);

    let rest = all ^ waste;
    // The waste comes round again whole: its top card may then meet the card before it, or need no digging.
    let nextPass = pass < lastPass ? waste : 0;
    for (let wait = 0; wait <= steps.budget; wait++) {
      if (rest === 0) {
        if (nextPass === 0) return;
        rest = nextPass;
        nextPass = kingsOnTop = digs = 0;
        top = -1;
        if (!endless) pass++;
        continue;
      }
      const card = lowest(rest);
      const bit = rest & -rest;
      rest ^= bit;
      if (bit & talonKings) {
        // A king goes for the one move that turning it would cost.
        talon ^= bit;
        if (purpose === 'most') steps.push(steps.shape, talon, momentOf(talon, pass, card), wait);
        continue;
      }
      const slots = steps.partnersOf(card);
      if (slots) steps.pushEach(slots, talon ^ bit, momentOf(talon ^ bit, pass, card), wait);
      if (top >= 0 && talonPartners[talonValues[top]!]! & bit) {
        const left = talon ^ bit ^ (1 << top) ^ kingsOnTop;
        steps.push(steps.shape, left, momentOf(left, pass, card), wait + digs);
      }
      top = card;
      kingsOnTop = digs = 0;
    }
  }

  private pairWithBoard(card: number, talon: number, time: number, wait: number): void {
    this.steps.pushEach(this.steps.partnersOf(card), talon ^ (1 << card), time, wait);
  }
}
