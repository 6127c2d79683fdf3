/** Where things go on a table of a given size. Every point is the centre of a card, in pixels. */
import type { Board } from '../../engine/boards';
import { indexDepth } from '../cards/shapes';
import { FINGER, NARROWEST, fanIn, gapOf, padOf, spotsIn, widestFanned, type Box, type Fan } from './fan';
import type { Shape } from './shown';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Room {
  readonly width: number;
  readonly height: number;
  /** How far the window's middle lies to the right of the table's. */
  readonly offCentre?: number;
}

/**
 * The piles lie `under` the base row or `beside` it. `flanked` is under it too, and saves height: stacked piles
 * have their captions at their sides, and a fan has them on one line, with the heap beside the base row.
 */
export type Arrangement = 'under' | 'flanked' | 'beside';

export interface Layout {
  readonly shape: Shape;
  readonly rows: number | undefined;
  readonly room: Room;
  readonly arrangement: Arrangement;
  readonly cardWidth: number;
  readonly cardHeight: number;
  readonly slots: readonly Point[];
  /** The box round the board. */
  readonly area: Box;
  /** The size of the piles' cards against the board's. */
  readonly pileScale: number;
  readonly stock: Point;
  /** Where an open stock's top card lies. */
  readonly stockTop: Point;
  readonly wastes: readonly Point[];
  /** From one card to the next where the top three of the waste are spread; otherwise 0. */
  readonly spread: number;
  /** Where removed cards go. */
  readonly heap: Point;
  /** The size of its cards against the board's. */
  readonly heapScale: number;
  /** Where the piles are laid open. `stock` is then its button, and `wastes` are where empty ones lie. */
  readonly fan?: Fan;
}

export interface Wishes {
  readonly leftHanded?: boolean;
  readonly largeIndex?: boolean;
  /** Room is made for this many rows from the top, if not for all. */
  readonly rows?: number;
}

/** A narrower card has a larger index. */
export const SMALL_CARD = 72;
/** Pixels under a pile for two lines of caption or for one, and at its side for the longest. */
export const CAPTION = { height: 38, line: 20, width: 104 };
/** The size of the heap's cards against the piles'. */
export const HEAP_SCALE = 0.56;

/** The width that a fan may fill before it gives any up to stay in the window's middle. */
const CENTRED_FROM = 860;

// Lengths from here on are in card widths.
const PITCH = 1.03;
const HEIGHT = 1.4;
/** Where width is what limits the cards, spare height makes them taller, then spreads the rows. */
const TALLEST = 1.58;
const GAP = 0.16;
const LARGEST_PILE = 1.7;
const SPREAD = 0.58;
const HEAP = 0.92;
/** Large cards give up some size to keep the board this near the middle. */
const MOST_ASIDE = 0.7;
/** A fan's cards may be smaller than the board's, so that a short one keeps to one line. */
const SMALLEST_FAN = 0.6;

/** The piles in a row, in the direction of reading: each one's distance from the stock, and the row's width. */
function pileRow(shape: Shape): { top: number; wastes: number[]; spread: number; length: number } {
  const top = shape.stock === 'open' ? 0.9 : 0;
  const wastes = Array.from({ length: shape.wastes }, (_, pile) => top + 1.32 + pile * 1.1);
  const spread = shape.spread ? SPREAD : 0;
  const length = shape.stock === 'none' ? 0 : (wastes.at(-1) ?? 0) + 2 * spread + 1.2;
  return { top, wastes, spread, length };
}

/** Where no card covers another, the rows mean nothing, and a narrow table can have shorter ones. */
function reflowed({ slots }: Board): Board[] {
  if (slots.some(({ coveredBy }) => coveredBy.length > 0)) return [];
  const outer = Math.floor(slots.length / 3);
  const rows = [outer, slots.length - 2 * outer, outer];
  const row = (length: number, row: number): Board['slots'] =>
    Array.from({ length }, (_, at) => ({ row, offset: at - (length - 1) / 2, coveredBy: [] }));
  return [{ rows, slots: rows.flatMap(row) }];
}

/** With fewer rows than this, the cards would be larger than is of any use. */
const FEWEST_ROWS = 4;

function topOf({ rows, slots }: Board, wanted = Infinity): Board {
  const count = Math.max(wanted, FEWEST_ROWS);
  const kept = slots.filter(({ row }) => row < count);
  return {
    rows: rows.slice(0, count),
    slots: kept.map((slot) => ({
      ...slot,
      coveredBy: slot.coveredBy.filter((cover) => cover < kept.length),
    })),
  };
}

interface Plan extends Wishes {
  readonly shape: Shape;
  readonly board: Board;
  readonly room: Room;
  readonly arrangement: Arrangement;
  /** How many lines the piles lie in. Only a fan has more than one. */
  readonly lines: number;
}

const marginOf = ({ width, height }: Room): number => Math.max(3, Math.min((width - 400) / 14, height / 50));

/** Down the table: the cards' height, each row's middle, and the piles' size, middle and height. */
interface Down {
  readonly card: number;
  readonly ys: readonly number[];
  readonly scale: number;
  readonly y: number;
  readonly piles: number;
}

/** With cards `w` wide, and piles that grow from the `least` size to the `largest` as the height allows. */
function fitDown(plan: Plan, w: number, least: number, largest: number): Down | null {
  const { board, room, arrangement, lines } = plan;
  const small = w < SMALL_CARD;
  const height = room.height - 2 * Math.max(marginOf(room), 5);
  const below = plan.shape.stock !== 'none' && arrangement !== 'beside';
  const caption = arrangement === 'under' ? CAPTION.height : plan.shape.fanned ? CAPTION.line : GAP * w * 0.5;
  const covered = board.rows.map((_, row) =>
    board.slots.some((slot) => slot.row === row && slot.coveredBy.length),
  );
  const steps = covered.filter(Boolean).length;
  const whole = covered.length - steps;
  const gap = (arrangement === 'under' ? 2 : 1.5) * GAP * w;
  const pilesOf = (card: number, scale: number): number =>
    lines * scale * card + (lines - 1) * gapOf(scale * w);
  const tall = (card: number, step: number, scale: number): number =>
    whole * card + (whole - 1) * GAP * w + steps * step + (below ? pilesOf(card, scale) + gap + caption : 0);

  const leastStep = (indexDepth(small || !!plan.largeIndex) / 100 + (small ? 0.03 : 0.08)) * w;
  const upright = arrangement === 'under';
  const tallest = (small && upright ? TALLEST : HEIGHT) * w;
  const grown = (share: number): [card: number, step: number, scale: number] => [
    HEIGHT * w + share * (tallest - HEIGHT * w),
    leastStep + share * ((small ? 0.76 : 0.6) * tallest - leastStep),
    least + share * Math.max(0, largest - least),
  ];
  if (tall(...grown(0)) > height) return null;
  let share = 1;
  while (tall(...grown(share)) > height) share = Math.max(0, share - 0.02);
  const [card, step, scale] = grown(share);

  const slack = height - tall(card, step, scale);
  const ys = [(room.height - height + slack + card) / 2];
  for (const overlapped of covered.slice(0, -1)) ys.push(ys.at(-1)! + (overlapped ? step : card + GAP * w));
  const base = ys.at(-1)!;
  const beside = Math.min(base, room.height - 5 - CAPTION.height - card / 2);
  const piles = pilesOf(card, scale);
  return { card, ys, scale, piles, y: below ? base + (card + piles) / 2 + gap + slack * 0.3 : beside };
}

const pitchOf = ({ slots }: Board): number =>
  slots.some(({ coveredBy }) => coveredBy.length > 0) ? PITCH : 1 + GAP;
const halfOf = (board: Board, w: number): number =>
  (((Math.max(...board.rows) - 1) * pitchOf(board) + 1) * w) / 2;

type Piles = 'stock' | 'stockTop' | 'wastes' | 'spread' | 'heap' | 'heapScale' | 'fan';

/** All but the piles' places, with the board about `axis`. */
function boardAt(axis: number, plan: Plan, w: number, { card, ys, scale }: Down): Omit<Layout, Piles> {
  const { shape, rows, room, arrangement, board } = plan;
  const [top, base, pitch] = [ys[0]!, ys.at(-1)!, pitchOf(board)];
  return {
    shape,
    rows,
    room,
    arrangement,
    cardWidth: w,
    cardHeight: card,
    slots: board.slots.map(({ row, offset }) => ({ x: axis + offset * pitch * w, y: ys[row]! })),
    area: { x: axis, y: (top + base) / 2, width: 2 * halfOf(board, w), height: base - top + card },
    pileScale: scale,
  };
}

/** The layout with stacked piles and cards `w` wide, if they fit. */
function fitStacked(plan: Plan, w: number): Layout | null {
  const { shape, board, room, arrangement, leftHanded } = plan;
  const piles = pileRow(shape);
  const largest = Math.min(LARGEST_PILE, 130 / w, (room.width - 14) / (piles.length + HEAP) / w);
  const down = fitDown(plan, w, 1, arrangement === 'under' ? largest : 1);
  if (!down) return null;
  const { card, ys, scale, y } = down;
  const margin = marginOf(room);
  const [pitch, half] = [pitchOf(board), halfOf(board, w)];
  const [row, heapWidth] = [piles.length * scale * w, HEAP * scale * w];
  const hand = leftHanded ? -1 : 1;
  // Under the base the piles may fill the table's width, so the stock can only change sides with the heap.
  const mirrored = leftHanded && arrangement === 'under' && row > 0;
  const side = mirrored ? -1 : 1;

  // From the board's axis: where the row of piles begins, where the heap is, and how far all reaches each way.
  let start = 0;
  let heap = { x: hand * (half - w / 2), y: ys[0]! };
  let reach = [half, half] as [left: number, right: number];
  if (row > 0 && arrangement === 'beside') {
    const near = board.slots.filter((slot) => ys[slot.row]! > y - card);
    const edge = (Math.max(...near.map(({ offset }) => offset)) * pitch + 0.5 + 1.5 * GAP) * w;
    start = leftHanded ? -edge - row : edge;
    heap = { x: -hand * (edge + heapWidth / 2), y };
    reach = leftHanded ? [edge + row, edge + heapWidth] : [edge + heapWidth, edge + row];
  } else if (row > 0) {
    const words = arrangement === 'flanked' ? CAPTION.width : 0;
    const length = words * 1.7 + row + heapWidth;
    const centred = arrangement === 'flanked' ? Math.max(-half, -words - row / 2) : -length / 2;
    const first = Math.min(leftHanded && !mirrored ? -half : centred, Math.max(half - length, -length / 2));
    start = first + words;
    heap = { x: Math.max(first + length, words > 0 ? half : 0) - heapWidth / 2, y };
    reach = mirrored ? [first + length, -first] : [-first, first + length];
  }
  const [least, most] = [margin + Math.max(half, reach[0]), room.width - margin - Math.max(half, reach[1])];
  const middle = room.width / 2 + (room.offCentre ?? 0);
  const axis = Math.max(least, Math.min(middle, most));
  const aside = Math.min(Math.abs(axis - middle), Math.abs(axis - room.width / 2));
  if (least > most || (w > SMALL_CARD && aside > MOST_ASIDE * w)) return null;

  const pile = (at: number): Point => ({ x: axis + side * (start + (at + 0.62) * scale * w), y });
  // The wastes keep their order, and spread to the right, where no card hides the index of the one before.
  const wastes = mirrored ? piles.wastes.map((at) => at + 2 * piles.spread).reverse() : piles.wastes;
  return {
    ...boardAt(axis, plan, w, down),
    stock: pile(0),
    stockTop: pile(piles.top),
    wastes: wastes.map(pile),
    spread: piles.spread * scale * w,
    heap: { x: axis + side * heap.x, y: heap.y },
    heapScale: scale * HEAP_SCALE,
  };
}

/** The layout with the piles fanned under the board and cards `w` wide, if they fit. */
function fitFanned(plan: Plan, w: number): Layout | null {
  const { shape, board, room, lines } = plan;
  const flanked = plan.arrangement === 'flanked';
  const [margin, half, way] = [marginOf(room), halfOf(board, w), plan.leftHanded ? -1 : 1];
  // A large table can spare the width that keeps all in the window's middle.
  const spare = Math.max(0, room.width - CENTRED_FROM) / 2;
  const axis = room.width / 2 + Math.max(-spare, Math.min(room.offCentre ?? 0, spare));
  const reach = Math.min(axis, room.width - axis) - margin;
  if (half + (flanked ? HEAP * w : 0) > reach) return null;
  const widest = widestFanned(2 * reach, shape, lines, flanked ? w : Math.max(w, Math.min(1.25 * w, 130)));
  if (widest < Math.min(w, Math.max(FINGER, SMALLEST_FAN * w))) return null;
  const down = fitDown(plan, w, Math.min(widest, Math.max(w, NARROWEST)) / w, widest / w);
  if (!down) return null;

  const { card, ys, scale, y, piles } = down;
  const fan = fanIn({ x: axis, y, width: 2 * reach, height: piles }, shape, lines, scale * w, way);
  const [stock, ...wastes] = spotsIn(fan, 0, Array<number>(shape.wastes).fill(0)).flat();
  const between = CAPTION.height - padOf(fan.width) - 3;
  const heap = flanked
    ? { x: axis + way * (half + (HEAP - HEAP_SCALE / 2) * w), y: ys.at(-1)! }
    : { x: axis, y: y + piles / 2 + CAPTION.height - between / 2 };
  return {
    ...boardAt(axis, plan, w, down),
    stock: fan.button,
    stockTop: stock!,
    wastes,
    spread: 0,
    heap,
    heapScale: flanked ? HEAP_SCALE : between / card,
    fan,
  };
}

/**
 * Piles under the base are nearer to every card, and one line of a fan is plainer than two. So piles beside it,
 * and each further line, must make the cards a tenth larger.
 */
const worth = ({ cardWidth, arrangement, fan }: Layout): number =>
  cardWidth / 1.1 ** (fan ? fan.lines.length - 1 : Number(arrangement === 'beside'));

type Choice = [Arrangement, lines: number];

function choicesFor({ fanned }: Shape, { width, height }: Room): Choice[] {
  if (fanned)
    return [1, 2, 3].flatMap(
      (lines) =>
        [
          ['under', lines],
          ['flanked', lines],
        ] as Choice[],
    );
  const arrangements: Arrangement[] = width > height ? ['under', 'flanked', 'beside'] : ['under'];
  return arrangements.map((arrangement) => [arrangement, 1]);
}

function stackedIn(shape: Shape, room: Room, wishes: Wishes): Layout | null {
  const layout = layoutTable({ ...shape, fanned: 0 }, room, wishes);
  return layout && { ...layout, shape };
}

/** The largest cards that fit. */
export function layoutTable(shape: Shape, room: Room, wishes: Wishes = {}): Layout | null {
  const fit = shape.fanned ? fitFanned : fitStacked;
  let best: Layout | null = null;
  for (const board of [topOf(shape.board, wishes.rows), ...reflowed(shape.board)]) {
    for (const [arrangement, lines] of choicesFor(shape, room)) {
      let layout: Layout | null = null;
      const widest = Math.min(
        room.width / Math.max(...board.rows),
        room.height / (1 + board.rows.length / 2),
      );
      for (let w = Math.floor(widest); w > 8 && !layout; w--)
        layout = fit({ ...wishes, shape, board, room, arrangement, lines }, w);
      if (layout && (!best || worth(layout) > worth(best))) best = layout;
    }
  }
  // A table too small for a fan still shows the game.
  return best ?? (shape.fanned ? stackedIn(shape, room, wishes) : null);
}
