/**
 * A position restated in integers. A search state is three of them:
 *
 * - `shape`: which of the first 28 board slots are filled (see shapes.ts);
 * - `talon`: which of the other cards remain, be they in the wastes and stock or in Giza's columns;
 * - `time`: where the stock has got to (see bits.ts).
 */
import { RANKS, valueOf, type Card } from '../../engine/cards';
import type { Position } from '../../engine/position';
import { boardOf, valueLeavesAlone, valuesMatch, type Rules } from '../../engine/rules';
import { before, byteOf, count, lowest } from './bits';
import { SHAPE_SLOTS, shapesOf, without, type Shapes } from './shapes';

/** What is sought: any win, the fewest moves, or the most of a challenge goal, for which no card has to go. */
export type Purpose = 'win' | 'shortest' | 'most';

/** The cards left after a step, and the turns and redeals that the search made before it. */
export interface PathStep {
  readonly shape: number;
  readonly talon: number;
  readonly wait: number;
}

export interface Problem {
  readonly position: Position;
  readonly rules: Rules;
  readonly purpose: Purpose;
  readonly shapes: Shapes;
  /** Where the search starts, which is after the free kings have gone; and the board as it lies. */
  readonly shape: number;
  readonly wholeShape: number;
  readonly talon: number;
  readonly toThirteen: boolean;
  readonly wholePack: boolean;
  /** The slots that must be emptied, and the `halvesLeft` with which a line may end. A goal's routes set their own. */
  readonly mustSlots: number;
  readonly spare: number;
  /** For a goal of rank: the talon's quotas of the low and the high rank of its family. A king is high. */
  readonly mustLows: number;
  readonly mustHighs: number;
  /** With endless redeals every pass is pass 0. */
  readonly endless: boolean;
  readonly lastPass: number;
  readonly talonCards: readonly (Card | null)[];
  /** By slot and by place in the talon; 0 where there is no card. */
  readonly boardValues: readonly number[];
  readonly talonValues: readonly number[];
  /** By value: the slots, and the talon cards, that match it. */
  readonly boardPartners: Int32Array;
  readonly talonPartners: Int32Array;
  /** The slots of the cards that leave alone, and those of them that go as soon as they are free, with no step. */
  readonly kingSlots: number;
  readonly boardKings: number;
  /** The kings in `talon`, and those left out of it; see `leavesOutKings`. */
  readonly talonKings: number;
  readonly ignoredKings: number;
}

/** One way to a goal. It names what must go, so that it has a strong lower bound of its own. */
export type Route = Pick<Problem, 'mustSlots'> & Partial<Pick<Problem, 'mustLows' | 'mustHighs' | 'spare'>>;

/** Takes every king that is or becomes free. It must go some time, and going early only frees cards. */
export function withoutFreeKings(shapes: Shapes, kings: number, shape: number): number {
  let rest = shape;
  while (shapes.free[rest]! & kings) rest = without(shapes, rest, lowest(shapes.free[rest]! & kings));
  return rest;
}

/** Twice the removals that would take every card: a king counts for two. */
export function halvesLeft({ shapes, kingSlots, talonKings }: Problem, shape: number, talon: number): number {
  const filled = shapes.filled[shape]!;
  return count(filled) + count(filled & kingSlots) + count(talon) + count(talon & talonKings);
}

/** A quota is a set of talon cards, with a byte for how many of them may stay. This is how many more must go. */
export const owed = (quota: number, talon: number): number =>
  Math.max(0, count(talon & quota) - byteOf(quota));

export const isWin = (problem: Problem, shape: number, talon: number): boolean =>
  !(problem.shapes.filled[shape]! & problem.mustSlots) &&
  owed(problem.mustLows, talon) + owed(problem.mustHighs, talon) === 0 &&
  halvesLeft(problem, shape, talon) <= problem.spare;

/**
 * Where every talon card shows in its turn, a king can be taken whenever it is in the way, so it never
 * decides a verdict. Nor does it change the length of a line if it must go anyway and needs no turn to
 * show. Where three cards are turned at once, taking a king changes which others show, so it is a choice.
 */
function leavesOutKings({ stock, goal }: Rules, purpose: Purpose): boolean {
  if (purpose === 'win') return stock === 'open' || stock === 'closed' || stock === 'none';
  return goal === 'pack' && (stock === 'open' || stock === 'none');
}

const valuesOf = (cards: readonly (Card | null)[]): number[] =>
  cards.map((card) => (card ? valueOf(card) : 0));

function setsByValue(values: readonly number[]): Int32Array {
  const sets = new Int32Array(14);
  for (let index = 0; index < values.length; index++) sets[values[index]!]! |= 1 << index;
  return sets;
}

const VALUES = RANKS.map((_, index) => index + 1);
const matching = new Map<Rules['match'], number[][]>();

function partnersByValue(rules: Rules, sets: Int32Array): Int32Array {
  if (!matching.has(rules.match))
    matching.set(
      rules.match,
      VALUES.map((value) => VALUES.filter((other) => valuesMatch(rules, value, other))),
    );
  const lists = matching.get(rules.match)!;
  const partners = new Int32Array(14);
  for (let value = 1; value <= 13; value++) {
    const others = lists[value - 1]!;
    for (let at = 0; at < others.length; at++) partners[value]! |= sets[others[at]!]!;
  }
  return partners;
}

/**
 * Only for a position that `isPackable`. Every problem is made here, and none is copied: V8 lays a copy out
 * differently, and then has to compile the search again.
 */
export function compile(position: Position, purpose: Purpose, route?: Route): Problem {
  const { rules, board, stock, wastes, redealsLeft } = position;
  const shapes = shapesOf(boardOf(rules), rules.cover);
  const talonCards = board.slice(SHAPE_SLOTS).concat(...wastes, stock);
  const boardValues = valuesOf(board.slice(0, SHAPE_SLOTS));
  const talonValues = valuesOf(talonCards);
  const onBoard = setsByValue(boardValues);
  const inTalon = setsByValue(talonValues);
  const toThirteen = valueLeavesAlone(rules, 13);
  const kingSlots = toThirteen ? onBoard[13]! : 0;
  // Taking the apex ends the game, and there may be more to gain first. A king off the route costs a move.
  const boardKings = purpose === 'most' ? kingSlots & ~1 & (route?.mustSlots ?? ~0) : kingSlots;
  const kings = toThirteen ? inTalon[13]! : 0;
  const ignoredKings = leavesOutKings(rules, purpose) ? kings : 0;
  const wholeShape = shapes.numbers.get(before(SHAPE_SLOTS) ^ onBoard[0]!)!;
  const endless = redealsLeft === Infinity;
  return {
    position,
    rules,
    purpose,
    shapes,
    shape: withoutFreeKings(shapes, boardKings, wholeShape),
    wholeShape,
    talon: before(talonValues.length) ^ inTalon[0]! ^ ignoredKings,
    toThirteen,
    wholePack: rules.goal === 'pack',
    mustSlots: route?.mustSlots ?? (purpose === 'most' ? 0 : before(SHAPE_SLOTS)),
    spare: route?.spare ?? (rules.goal === 'pack' ? 0 : Infinity),
    mustLows: route?.mustLows ?? 0,
    mustHighs: route?.mustHighs ?? 0,
    endless,
    lastPass: endless ? 1 : redealsLeft | 0,
    talonCards,
    boardValues,
    talonValues,
    boardPartners: partnersByValue(rules, onBoard),
    talonPartners: partnersByValue(rules, inTalon),
    kingSlots,
    boardKings,
    talonKings: kings ^ ignoredKings,
    ignoredKings,
  };
}
