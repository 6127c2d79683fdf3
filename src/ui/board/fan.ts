/**
 * Open piles, fanned out along a line that wraps as text does. The stock runs from its top card at the start,
 * and the waste ends in its top card at the end. They share the room between, so both tops keep their places,
 * and the line reads in the order in which the cards will come, through a redeal too.
 */
import type { Point } from './layout';
import type { Shape } from './shown';

/** A rectangle, by its centre. */
export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** Its lengths are in pixels. */
export interface Fan {
  /** What turns the stock. It is as tall as all the lines. */
  readonly button: Box;
  /** The outer edge of the stock's top card. */
  readonly start: number;
  /** 1 where the lines run to the right, -1 to the left. */
  readonly way: number;
  readonly length: number;
  /** The middle of each line. */
  readonly lines: readonly number[];
  /** A card's. */
  readonly width: number;
  /** How much shows of a card that lies under another. */
  readonly step: number;
}

export type Edge = 'left' | 'right';

export interface Spot extends Point {
  /** The edge that shows, of a card that lies under another. */
  readonly edge?: Edge;
}

/** The least that shows an index, and the least that a finger can hit, in pixels. */
const LEAST_STEP = 14;
export const FINGER = 44;
/** The narrowest button that holds its word in every language. */
const BUTTON = 48;
/** A shorter fan would leave its captions no room. */
const SHORTEST = 270;
/** In card widths. */
const STEP = { least: 0.36, most: 0.52 };
/** The narrowest card that can show such a step, however small the board's must be. */
export const NARROWEST = Math.ceil(LEAST_STEP / STEP.most);

/** How far a tray reaches beyond its cards. */
export const padOf = (width: number): number => Math.max(3, 0.06 * width);
/** Between the cards of two piles, and of two lines. */
export const gapOf = (width: number): number => 3 * padOf(width);

const buttonOf = (width: number): number => Math.max(BUTTON, 0.7 * width);
const leadOf = (width: number): number => buttonOf(width) + padOf(width) + 2;

/**
 * What the cards take besides their steps, at the worst: one pile holds them all, each empty one keeps a place,
 * and a card shows whole wherever a line breaks.
 */
const wholesOf = ({ wastes }: Shape, lines: number, width: number): number =>
  (wastes + lines) * width + wastes * gapOf(width);

/** The widest step that fits in a `span`, which holds the button and the trays too. */
function stepIn(span: number, shape: Shape, lines: number, width: number): number {
  const length = span - leadOf(width) - 2 * padOf(width);
  return (lines * length - wholesOf(shape, lines, width)) / Math.max(1, shape.fanned - 1);
}

/** The widest card, up to `most`, whose fan fits in `span` and can be read; 0 if there is none. */
export function widestFanned(span: number, shape: Shape, lines: number, most: number): number {
  for (let width = Math.max(Math.floor(most), NARROWEST); width >= NARROWEST; width--)
    if (stepIn(span, shape, lines, width) >= Math.max(LEAST_STEP, STEP.least * width)) return width;
  return 0;
}

/** The fan of cards of this size, about the middle of the box that it must keep within. */
export function fanIn(within: Box, shape: Shape, count: number, width: number, way: number): Fan {
  const step = Math.floor(Math.min(STEP.most * width, stepIn(within.width, shape, count, width)));
  const needed = (wholesOf(shape, count, width) + (shape.fanned - 1) * step) / count;
  const length = Math.max(needed, Math.min(SHORTEST, within.width - 2 * padOf(width)) - leadOf(width));
  const outer = within.x - (way * (leadOf(width) + length)) / 2;
  const pitch = (within.height + gapOf(width)) / count;
  return {
    button: { ...within, x: outer + (way * buttonOf(width)) / 2, width: buttonOf(width) },
    start: outer + way * leadOf(width),
    way,
    length,
    lines: Array.from({ length: count }, (_, line) => within.y + (line - (count - 1) / 2) * pitch),
    width,
    step,
  };
}

/** Lays piles of these sizes one after another from one end of the fan, each from its top card. */
function layFrom(end: 'start' | 'finish', fan: Fan, sizes: readonly number[]): Spot[][] {
  const { length, width, step } = fan;
  const fromStart = end === 'start';
  const way = fromStart ? fan.way : -fan.way;
  const origin = fromStart ? fan.start : fan.start + fan.way * length;
  const lines = fromStart ? fan.lines : [...fan.lines].reverse();
  let [line, reached] = [0, -gapOf(width)];
  return sizes.map((size) =>
    Array.from({ length: Math.max(1, size) }, (_, depth): Spot => {
      reached += depth > 0 ? step : gapOf(width) + width;
      const breaks = reached > length + 0.5;
      if (breaks) [line, reached] = [line + 1, width];
      const edge = depth === 0 || breaks ? undefined : way > 0 ? 'right' : 'left';
      return { x: origin + way * (reached - width / 2), y: lines[line]!, edge };
    }),
  );
}

/** Where the cards of the stock and then of each waste lie, top card first. An empty pile has one spot. */
export const spotsIn = (fan: Fan, stock: number, wastes: readonly number[]): Spot[][] => [
  ...layFrom('start', fan, [stock]),
  ...layFrom('finish', fan, [...wastes].reverse()).reverse(),
];
