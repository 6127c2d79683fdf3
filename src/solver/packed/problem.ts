/**
 * A position restated in integers. A search state is three of them:
 *
 * - `shape`: which board slots are filled (see shapes.ts);
 * - `talon`: which cards of the waste and stock remain, in the order in which they come round;
 * - `time`: `pass * 32 + place`, where cards before `place` lie in the waste and the rest in the stock.
 */
import { valueOf } from '../../engine/cards';
import { boardOf, valueLeavesAlone, valuesMatch } from '../../engine/rules';
import type { Position } from '../../engine/position';
import { before, lowest } from './bits';
import { EMPTY, shapesOf, type Shapes } from './shapes';

export const PASS = 32;

export interface State {
  readonly shape: number;
  readonly talon: number;
}

export interface Problem extends State {
  readonly time: number;
  readonly shapes: Shapes;
  readonly open: boolean;
  readonly toThirteen: boolean;
  readonly wholePack: boolean;
  /** With endless redeals every pass is pass 0. */
  readonly endless: boolean;
  readonly lastPass: number;
  /** By slot and by place in the talon; 0 for an empty slot. */
  readonly boardValues: readonly number[];
  readonly talonValues: readonly number[];
  /** By value: the slots, and the talon cards, that match it. */
  readonly boardPartners: Int32Array;
  readonly talonPartners: Int32Array;
  readonly boardKings: number;
  /** Kings that the search keeps in the talon; see `compile`. */
  readonly talonKings: number;
}

/** Takes every king that is or becomes free. It must go some time, and going early only frees cards. */
export function withoutFreeKings(shapes: Shapes, kings: number, shape: number): number {
  let rest = shape;
  while (shapes.free[rest]! & kings) rest = shapes.without[rest * 32 + lowest(shapes.free[rest]! & kings)]!;
  return rest;
}

/** The same moment with `place` moved up to the stock's top card, so that equal moments are equal numbers. */
export function moment(talon: number, pass: number, place: number): number {
  const stock = talon & ~before(place);
  return pass * PASS + (stock ? lowest(stock) : 24);
}

export const isGoal = (problem: Problem, shape: number, talon: number): boolean =>
  shape === EMPTY && (talon === 0 || !problem.wholePack);

/**
 * A king in the talon can be taken whenever it is in the way, so it never decides a verdict and is left
 * out. It stays in only when moves are counted and the game lets it be left unplayed.
 */
export function compile(position: Position, countMoves: boolean): Problem {
  const { rules: game } = position;
  const shapes = shapesOf(boardOf(game));
  const boardValues: number[] = [];
  const talonValues: number[] = [];
  const onBoard = new Int32Array(14);
  const inTalon = new Int32Array(14);
  for (const card of position.board) {
    const value = card ? valueOf(card) : 0;
    onBoard[value]! |= 1 << (boardValues.push(value) - 1);
  }
  for (const card of position.wastes[0]!.concat(position.stock)) {
    const value = valueOf(card);
    inTalon[value]! |= 1 << (talonValues.push(value) - 1);
  }
  const boardPartners = new Int32Array(14);
  const talonPartners = new Int32Array(14);
  for (let value = 1; value <= 13; value++) {
    for (let other = 1; other <= 13; other++) {
      if (!valuesMatch(game, value, other)) continue;
      boardPartners[value]! |= onBoard[other]!;
      talonPartners[value]! |= inTalon[other]!;
    }
  }
  const loneKings = valueLeavesAlone(game, 13);
  const boardKings = loneKings ? onBoard[13]! : 0;
  const kings = loneKings ? inTalon[13]! : 0;
  const wholePack = game.goal === 'pack';
  const talonKings = countMoves && !wholePack ? kings : 0;
  const talon = (before(talonValues.length) ^ kings) | talonKings;
  const endless = position.redealsLeft === Infinity;
  return {
    shape: withoutFreeKings(
      shapes,
      boardKings,
      shapes.numbers.get(before(boardValues.length) ^ onBoard[0]!)!,
    ),
    talon,
    time: moment(talon, 0, position.wastes[0]!.length),
    shapes,
    open: game.stock === 'open',
    toThirteen: loneKings,
    wholePack,
    endless,
    lastPass: endless ? 1 : position.redealsLeft | 0,
    boardValues,
    talonValues,
    boardPartners,
    talonPartners,
    boardKings,
    talonKings,
  };
}
