/**
 * The rules once more, on small typed arrays, so that a deal can be played hundreds of times in a few
 * milliseconds. A test plays it beside the engine, move for move.
 */
import { slotsOver, type Board } from '../../engine/boards';
import { valueOf } from '../../engine/cards';
import type { Position } from '../../engine/position';
import { boardOf, turnSize, type Rules } from '../../engine/rules';

/** A place is a slot of the board or, from here up, the top of a pile: the stock, then each waste. */
export const STOCK = 52;
const PLACES = STOCK + 4;

/** All that a person at the table can know. It leaves out the order of the piles. */
export interface View {
  readonly rules: Rules;
  readonly slots: number;
  /** By place; 0 where there is no card, or it lies face down. */
  readonly values: Uint8Array;
  /** By slot: how many cards lie directly on it. */
  readonly covers: Uint8Array;
  /** By slot: the slots on which it lies directly. */
  readonly beneath: readonly (readonly number[])[];
  /** At `a * slots + b`: 1 if `a` must go before `b` is free. */
  readonly isOver: Uint8Array;
  /** By value: how many are in the stock and wastes. Anyone can count that from the cards that are not. */
  readonly inPiles: Uint8Array;
  /** The first `freeCount` entries are the places of the free cards. */
  readonly free: Uint8Array;
  readonly freeCount: number;
  readonly redealsLeft: number;
  readonly canTurn: boolean;
}

type Geometry = Pick<View, 'beneath' | 'isOver'>;
const geometries = new Map<Board, Geometry>();

function geometryOf(board: Board): Geometry {
  const known = geometries.get(board);
  if (known) return known;
  const { length } = board.slots;
  const geometry = { beneath: board.slots.map((): number[] => []), isOver: new Uint8Array(length ** 2) };
  board.slots.forEach(({ coveredBy }, slot) => {
    for (const cover of coveredBy) geometry.beneath[cover]!.push(slot);
    for (const over of slotsOver(board, slot)) geometry.isOver[over * length + slot] = 1;
  });
  geometries.set(board, geometry);
  return geometry;
}

export class Simulation implements View {
  readonly rules: Rules;
  readonly slots: number;
  readonly values = new Uint8Array(PLACES);
  readonly covers = new Uint8Array(STOCK);
  readonly beneath: View['beneath'];
  readonly isOver: Uint8Array;
  readonly inPiles = new Uint8Array(14);
  readonly free = new Uint8Array(PLACES);
  freeCount = 0;
  redealsLeft = 0;
  private freeOnBoard = 0;
  private onBoard = 0;
  /** The stock, then each waste; top last. */
  private piles: number[][] = [];
  private readonly startValues: number[];
  private readonly startPiles: number[][];

  constructor(private readonly start: Position) {
    const board = boardOf(start.rules);
    this.rules = start.rules;
    this.slots = board.slots.length;
    ({ beneath: this.beneath, isOver: this.isOver } = geometryOf(board));
    this.startValues = start.board.map((card) => (card ? valueOf(card) : 0));
    this.startPiles = [[...start.stock].reverse(), ...start.wastes].map((pile) => pile.map(valueOf));
    this.restart();
  }

  restart(): void {
    this.values.set(this.startValues);
    this.covers.fill(0);
    this.inPiles.fill(0);
    this.onBoard = this.freeOnBoard = 0;
    for (let slot = this.slots - 1; slot >= 0; slot--) {
      if (!this.values[slot]) continue;
      this.onBoard++;
      if (!this.covers[slot]) this.free[this.freeOnBoard++] = slot;
      for (const under of this.beneath[slot]!) this.covers[under]!++;
    }
    this.piles = this.startPiles.map((pile) => pile.slice());
    for (const pile of this.piles) for (const value of pile) this.inPiles[value]!++;
    this.redealsLeft = this.start.redealsLeft;
    this.showTops();
  }

  get isWon(): boolean {
    return this.onBoard === 0 && (this.rules.goal === 'board' || this.piles.every((pile) => !pile.length));
  }

  get canTurn(): boolean {
    return this.piles[0]!.length > 0;
  }

  get canRedeal(): boolean {
    return this.redealsLeft > 0 && this.piles.some((pile) => pile.length > 0);
  }

  /** A king is the same place twice. */
  remove(first: number, second: number): void {
    this.take(first);
    if (second !== first) this.take(second);
    this.showTops();
  }

  turn(): void {
    const { piles } = this;
    const count = Math.min(turnSize(this.rules), piles[0]!.length);
    for (let card = 0; card < count; card++) piles[1 + (card % (piles.length - 1))]!.push(piles[0]!.pop()!);
    this.showTops();
  }

  redeal(): void {
    const { piles } = this;
    for (let at = 1; at < piles.length; at++) while (piles[at]!.length) piles[0]!.push(piles[at]!.pop()!);
    this.redealsLeft--;
    this.showTops();
  }

  private take(place: number): void {
    if (place >= STOCK) return void this.inPiles[this.piles[place - STOCK]!.pop()!]!--;
    this.values[place] = 0;
    this.onBoard--;
    const at = this.free.indexOf(place);
    if (at >= 0 && at < this.freeOnBoard) this.free[at] = this.free[--this.freeOnBoard]!;
    for (const under of this.beneath[place]!) {
      if (--this.covers[under]! === 0 && this.values[under]) this.free[this.freeOnBoard++] = under;
    }
  }

  private showTops(): void {
    this.freeCount = this.freeOnBoard;
    for (let at = this.rules.stock === 'open' ? 0 : 1; at < this.piles.length; at++) {
      const pile = this.piles[at]!;
      this.values[STOCK + at] = pile.length > 0 ? pile[pile.length - 1]! : 0;
      if (pile.length > 0) this.free[this.freeCount++] = STOCK + at;
    }
  }
}
