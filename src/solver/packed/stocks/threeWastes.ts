/**
 * A stock dealt onto three wastes. The order of a pass depends on what was removed before its redeal, so
 * each order met is numbered, and that number is the phase. The lateness is the turns made in the pass:
 * with the same cards in the same order, fewer turns can go on to more.
 */
import type { Position } from '../../../engine/position';
import { MAX_PHASE, count, latenessOf, phaseOf, timeOf } from '../bits';
import type { Problem } from '../problem';
import type { Steps } from '../steps';
import { NEVER, type Stock } from './stock';

const PILES = 3;
/** A card that is never in a talon. It pads uneven wastes, so that cards always lie three to a turn. */
const GAP = 25;
const MOST_PASSES = Math.min(MAX_PHASE, 150_000);

/** A pass as text, which is its own key: the redeals made before it, then its cards in the order dealt. */
type Pass = string;
const passOf = (redeals: number, cards: readonly number[]): Pass => String.fromCharCode(redeals, ...cards);
const cardAt = (pass: Pass, index: number): number =>
  index + 1 < pass.length ? pass.charCodeAt(index + 1) : GAP;
const turnsIn = (pass: Pass): number => ((pass.length + 1) / PILES) | 0;

function firstPass({ wastes, stock }: Position): { pass: Pass; turns: number } {
  const turns = Math.max(...wastes.map((waste) => waste.length));
  const cards = Array<number>(turns * PILES).fill(GAP);
  let next = 0;
  wastes.forEach((waste, pile) => waste.forEach((_, depth) => (cards[depth * PILES + pile] = next++)));
  return { pass: passOf(0, cards.concat(stock.map(() => next++))), turns };
}

export class ThreeWastes implements Stock {
  readonly start: number;
  readonly circular = false;
  cutShort = false;
  private readonly passes: Pass[] = [];
  private readonly phases = new Map<Pass, number>();
  private readonly tops = new Int32Array(PILES);

  constructor(
    private readonly problem: Problem,
    private readonly steps: Steps,
  ) {
    const { pass, turns } = firstPass(problem.position);
    this.start = timeOf(this.phaseOf(pass), turns);
  }

  turnsBetween(_: number, from: number, to: number): number {
    return from <= to ? to - from : NEVER;
  }

  turnsToEmpty(_: number, __: number, time: number): number {
    return turnsIn(this.passes[phaseOf(time)]!) - latenessOf(time);
  }

  expand(talon: number, time: number): void {
    const { tops, steps } = this;
    let phase = phaseOf(time);
    let pass = this.passes[phase]!;
    let turns = latenessOf(time);
    // For a shortest line the budget is for all the turns to come, and the whole pack must be turned again.
    const { wholePack, purpose } = this.problem;
    const toRedeal = 1 + (wholePack && purpose === 'shortest' ? Math.ceil(count(talon) / PILES) : 0);
    tops.fill(GAP);
    for (let index = 0; index < turns * PILES; index++) {
      if (talon & (1 << cardAt(pass, index))) tops[index % PILES] = cardAt(pass, index);
    }
    for (let wait = 0; wait <= steps.budget; wait++) {
      this.takeTops(talon, timeOf(phase, turns), wait);
      if (turns < turnsIn(pass)) {
        for (let pile = 0; pile < PILES; pile++) {
          const card = cardAt(pass, turns * PILES + pile);
          if (card !== GAP) tops[pile] = card;
        }
        turns++;
      } else if (pass.charCodeAt(0) < this.problem.lastPass && talon && wait + toRedeal <= steps.budget) {
        pass = this.gathered(pass, talon);
        phase = this.phaseOf(pass);
        if (phase < 0) return void (this.cutShort = true);
        turns = 0;
        tops.fill(GAP);
      } else return;
    }
  }

  private takeTops(talon: number, time: number, wait: number): void {
    const { tops, steps } = this;
    const { talonKings, talonValues, talonPartners } = this.problem;
    for (let pile = 0; pile < PILES; pile++) {
      const card = tops[pile]!;
      if (card === GAP) continue;
      const left = talon ^ (1 << card);
      if (talonKings & (1 << card)) steps.push(steps.shape, left, time, wait);
      steps.pushEach(steps.partnersOf(card), left, time, wait);
      for (let other = pile + 1; other < PILES; other++) {
        const bit = 1 << tops[other]!;
        if (talonPartners[talonValues[card]!]! & bit) steps.push(steps.shape, left ^ bit, time, wait);
      }
    }
  }

  private gathered(pass: Pass, talon: number): Pass {
    const cards: number[] = [];
    for (let pile = PILES - 1; pile >= 0; pile--) {
      for (let index = pile; index + 1 < pass.length; index += PILES) {
        if (talon & (1 << cardAt(pass, index))) cards.push(cardAt(pass, index));
      }
    }
    return passOf(pass.charCodeAt(0) + 1, cards);
  }

  /** -1 when there is no room for another. */
  private phaseOf(pass: Pass): number {
    const known = this.phases.get(pass);
    if (known !== undefined) return known;
    if (this.passes.length === MOST_PASSES) return -1;
    this.phases.set(pass, this.passes.length);
    return this.passes.push(pass) - 1;
  }
}
