/** The cards of one rank. The shortfall is twice those left, and more while the board stands if clearing it matters. */
import { BOARDS, slotsOver } from '../../../engine/boards';
import { RANKS, type Rank } from '../../../engine/cards';
import { count, lowest, withByte } from '../bits';
import { BoardBound } from '../bounds/boardBound';
import type { Problem, Route } from '../problem';
import { EMPTY } from '../shapes';
import { stranded, type Clearing, type Shortfall } from './shortfall';

/** What a standing board adds: nothing, less than one card, or more than all of them. */
const STANDING: Record<Clearing, number> = { ignored: 0, preferred: 1, required: 100 };

const { pyramid } = BOARDS;
/** For each slot: itself, and all that lies over it. */
const WITH_COVERS = pyramid.slots.map((_, slot) =>
  [...slotsOver(pyramid, slot)].reduce((set, over) => set | (1 << over), 1 << slot),
);

/** The quota by which so many of `cards` must go. It is negative if they are too few. */
const quota = (cards: number, need: number): number => (need ? withByte(cards, count(cards) - need) : 0);

export class RankShortfall implements Shortfall {
  readonly Bound = BoardBound;
  private readonly value: number;
  /** The rank's cards on the board, and in the talon. */
  private readonly slots: number;
  private readonly cards: number;

  constructor(
    private readonly problem: Problem,
    rank: Rank,
    private readonly clearing: Clearing,
  ) {
    this.value = RANKS.indexOf(rank) + 1;
    this.slots = this.value === 13 ? problem.kingSlots : problem.boardPartners[13 - this.value]!;
    this.cards = this.value === 13 ? problem.talonKings : problem.talonPartners[13 - this.value]!;
  }

  of(shape: number, talon: number): number {
    return 2 * this.left(shape, talon) + (shape === EMPTY ? 0 : STANDING[this.clearing]);
  }

  leastAt(shape: number): number {
    return 2 * stranded(this.problem, shape, this.value) + (shape === EMPTY ? 0 : STANDING[this.clearing]);
  }

  forGain(gain: number, clear: boolean = this.clearing === 'required'): number {
    return 2 * (this.left(this.problem.wholeShape, this.problem.talon) - gain) + Number(!clear);
  }

  gainAt(shape: number, talon: number): number {
    return this.left(this.problem.wholeShape, this.problem.talon) - this.left(shape, talon);
  }

  /**
   * Some of the board's cards of the rank and their partners, with all that covers them, and the rest of each
   * from the talon. Which talon cards is left open: a route for each choice would search the same states again.
   */
  routes(gain: number, clear: boolean): Route[] {
    const { problem, value, slots, cards } = this;
    const filled = problem.shapes.filled[problem.wholeShape]!;
    const partnerSlots = problem.boardPartners[value]!;
    const choices = new Set([clear ? filled : 0]);
    for (let rest = slots | partnerSlots; rest; rest &= rest - 1)
      for (const choice of [...choices]) choices.add(choice | (filled & WITH_COVERS[lowest(rest)]!));

    const short = (onBoard: number): number => Math.max(0, gain - count(onBoard));
    const shortOfPartners = (choice: number): number => (value === 13 ? 0 : short(choice & partnerSlots));
    const shortOfAll = (choice: number): number => short(choice & slots) + shortOfPartners(choice);
    // A choice is idle if a part of it asks no more of the talon.
    const isIdle = (a: number): boolean =>
      [...choices].some((b) => b !== a && !(b & ~a) && shortOfAll(b) === shortOfAll(a));
    return [...choices].flatMap((mustSlots) => {
      const own = quota(cards, short(mustSlots & slots));
      const partners = quota(problem.talonPartners[value]!, shortOfPartners(mustSlots));
      if (own < 0 || partners < 0 || isIdle(mustSlots)) return [];
      return { mustSlots, mustLows: value <= 6 ? own : partners, mustHighs: value <= 6 ? partners : own };
    });
  }

  private left(shape: number, talon: number): number {
    return count(this.problem.shapes.filled[shape]! & this.slots) + count(talon & this.cards);
  }
}
