/**
 * A lower bound for removing the cards that must go, in a game that pairs to 13: all the board for a win, or
 * those that a route names. It is the removals that `Needs` counts, and a charge for going through the stock.
 *
 * To learn how far a line must go, it plays an easier game in which nothing is used up. A free card goes as
 * soon as a partner shows, or has been free on the board, and the waste shows down to its first card that
 * cannot have gone. There is no choice to make, and place by place it has done all that a real line can have.
 * So a real line goes at least to where that game has taken the cards and shown each rank its partners.
 *
 * On the way each redeal costs a move, and each talon card is turned or removed. After a redeal only those
 * that cannot have gone are counted. From a closed stock each costs its turn. From an open one it costs:
 *
 * - nothing, if it could go just then in a removal that `Needs` has counted;
 * - half a move, if it could go by breaking up a pair on the board, as two such cards add one removal;
 * - otherwise one move: its turn, or a removal that has not been counted.
 *
 * No move pays for two cards, since a partner in the waste was charged for its own turn, or not at all.
 */
import { boardOf } from '../../../engine/rules';
import { before, highest, lowest, passOf, placeOf } from '../bits';
import { owed, type Problem } from '../problem';
import { without } from '../shapes';
import { NEVER } from '../stocks/stock';
import type { Bound } from './bound';
import { Needs } from './needs';

export class BoardBound implements Bound {
  static supports({ toThirteen, wholePack }: Problem): boolean {
    return toThirteen && !wholePack;
  }

  private readonly needs: Needs;
  private readonly open: boolean;
  /** Three at a turn, one move passes several cards, so travel is counted for single turns only. */
  private readonly oneByOne: boolean;
  /** The talon cards and the slots that each slot can leave with, and the same for each talon card. */
  private readonly cardsForSlot: Int32Array;
  private readonly slotsForSlot: Int32Array;
  private readonly cardsForCard: Int32Array;
  private readonly slotsForCard: Int32Array;
  /** The slots that wait for no partner to be free: kings, and under `cover` those that lie on a partner. */
  private readonly unaided: number;

  constructor(private readonly problem: Problem) {
    const { rules, shapes, boardValues, talonValues, boardPartners, talonPartners } = problem;
    this.needs = new Needs(problem);
    this.open = rules.stock === 'open';
    this.oneByOne = this.open || rules.stock === 'closed';
    this.cardsForSlot = new Int32Array(boardValues.map((value) => talonPartners[value]!));
    this.slotsForSlot = new Int32Array(
      boardValues.map((value, slot) => boardPartners[value]! & shapes.meets[slot]!),
    );
    this.cardsForCard = new Int32Array(talonValues.map((value) => talonPartners[value]!));
    this.slotsForCard = new Int32Array(talonValues.map((value) => boardPartners[value]!));
    const onPartner = boardOf(rules).slots.flatMap(({ coveredBy }, under) =>
      rules.cover ? coveredBy.filter((over) => (this.slotsForSlot[under]! >> over) & 1) : [],
    );
    this.unaided = onPartner.reduce((slots, slot) => slots | (1 << slot), problem.kingSlots);
  }

  removals(shape: number, talon: number): number {
    return this.needs.removals(shape, talon);
  }

  travel(shape: number, talon: number, time: number, enough: number): number {
    return this.oneByOne ? (this.halfMoves(shape, talon, time, 2 * enough - 1) + 1) >> 1 : 0;
  }

  private halfMoves(start: number, talon: number, time: number, enough: number): number {
    const { shapes, talonKings, mustSlots, mustLows, mustHighs, lastPass, endless } = this.problem;
    const { needs, open, cardsForSlot, slotsForSlot, cardsForCard, slotsForCard } = this;
    const { free, filled } = shapes;
    // No card leaves a closed stock without a turn.
    const wanted = open ? needs.wanted(start) : 0;
    const halfPrice = open ? needs.halfPrice(start) : 0;
    // The slots that have been free, and the slots and the talon cards that could leave with one of those.
    let shape = start;
    let seen = 0;
    let pairable = this.unaided;
    let takeable = talonKings;
    // The waste shows down to `blocker`, its highest card that cannot have gone, and `served` are the slots for what shows.
    let stock = talon & ~before(placeOf(time));
    let buried = talon ^ stock;
    let blocker = 0;
    let served = 0;
    // The talon cards that may have gone, and those that certainly had not when this pass began.
    let gone = 0;
    let certain = talon;
    let redeals = endless ? NEVER : lastPass - passOf(time);
    for (let cost = 0; ;) {
      const next = stock & -stock;
      const top = open ? next : 0;
      const slotsForTop = top ? slotsForCard[lowest(top)]! : 0;
      const cardsForTop = top ? cardsForCard[lowest(top)]! : 0;
      for (;;) {
        for (let freed = free[shape]! & ~seen; freed; freed &= freed - 1) {
          takeable |= cardsForSlot[lowest(freed)]!;
          pairable |= slotsForSlot[lowest(freed)]!;
        }
        seen |= free[shape]!;
        while (!(blocker & ~(takeable | cardsForTop | gone))) {
          gone |= blocker;
          if (buried === 0) break;
          blocker = 1 << highest(buried);
          served |= slotsForCard[highest(buried)]!;
          buried ^= blocker;
        }
        let going = free[shape]! & (pairable | served | slotsForTop);
        if (going === 0) break;
        for (; going; going &= going - 1) shape = without(shapes, shape, lowest(going));
      }
      if (top & takeable || cardsForTop & (talon ^ stock ^ buried)) gone |= top;
      if (
        !(filled[shape]! & mustSlots) &&
        owed(mustLows, talon & ~gone) + owed(mustHighs, talon & ~gone) === 0 &&
        needs.areMetBy(start, gone)
      )
        return cost;

      if (next === 0) {
        if (redeals-- === 0) return 2 * NEVER;
        cost += 2;
        stock = talon;
        certain = talon & ~gone;
        buried = blocker = served = 0;
      } else {
        const cheap = next & (mustLows | mustHighs ? gone : takeable);
        if (next & certain) cost += cheap & wanted ? 0 : cheap & halfPrice ? 1 : 2;
        gone |= next & takeable;
        if (!(next & gone)) {
          buried = talon ^ stock;
          blocker = next;
          served = 0;
        }
        served |= slotsForCard[lowest(next)]!;
        stock ^= next;
      }
      if (cost >= enough) return cost;
    }
  }
}
