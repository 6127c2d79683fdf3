/** Where things go on a table of a given size. Every point is the centre of a card, in pixels. */
import type { Board } from '../../engine/boards';
import { indexDepth } from '../cards/shapes';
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

/** The piles lie `under` the base row or `beside` it. `flanked` is under it, with their captions at their sides. */
export type Arrangement = 'under' | 'flanked' | 'beside';

export interface Layout {
  readonly shape: Shape;
  readonly rows: number | undefined;
  readonly room: Room;
  readonly arrangement: Arrangement;
  readonly cardWidth: number;
  readonly cardHeight: number;
  readonly slots: readonly Point[];
  /** The box round the board, by its centre. */
  readonly area: Point & { readonly width: number; readonly height: number };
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
}

export interface Wishes {
  readonly leftHanded?: boolean;
  readonly largeIndex?: boolean;
  /** Room is made for this many rows from the top, if not for all. */
  readonly rows?: number;
}

/** A narrower card has a larger index. */
export const SMALL_CARD = 72;
/** Pixels under a pile for two lines of caption, and at its side for the longest. */
export const CAPTION = { height: 38, width: 104 };
/** The size of the heap's cards against the piles'. */
export const HEAP_SCALE = 0.56;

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
}

const marginOf = ({ width, height }: Room): number => Math.max(3, Math.min((width - 400) / 14, height / 50));

/** Down the table, with cards `w` wide: their height, each row's middle, and the piles' size and middle. */
function fitDown(plan: Plan, w: number): { card: number; ys: number[]; scale: number; y: number } | null {
  const { board, room, arrangement } = plan;
  const small = w < SMALL_CARD;
  const height = room.height - 2 * Math.max(marginOf(room), 5);
  const { length } = pileRow(plan.shape);
  const below = length > 0 && arrangement !== 'beside';
  const caption = arrangement === 'under' ? CAPTION.height : GAP * w * 0.5;
  const covered = board.rows.map((_, row) =>
    board.slots.some((slot) => slot.row === row && slot.coveredBy.length),
  );
  const steps = covered.filter(Boolean).length;
  const whole = covered.length - steps;
  const gap = (arrangement === 'under' ? 2 : 1.5) * GAP * w;
  const tall = (card: number, step: number, scale: number): number =>
    whole * card + (whole - 1) * GAP * w + steps * step + (below ? scale * card + gap + caption : 0);

  const leastStep = (indexDepth(small || !!plan.largeIndex) / 100 + (small ? 0.03 : 0.08)) * w;
  const upright = arrangement === 'under';
  const tallest = (small && upright ? TALLEST : HEIGHT) * w;
  const largest = upright ? Math.min(LARGEST_PILE, 130 / w, (room.width - 14) / (length + HEAP) / w) : 1;
  const grown = (share: number): [card: number, step: number, scale: number] => [
    HEIGHT * w + share * (tallest - HEIGHT * w),
    leastStep + share * ((small ? 0.76 : 0.6) * tallest - leastStep),
    1 + share * Math.max(0, largest - 1),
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
  return { card, ys, scale, y: below ? base + (card + scale * card) / 2 + gap + slack * 0.3 : beside };
}

/** The layout with cards `w` wide, if they fit. */
function fit(plan: Plan, w: number): Layout | null {
  const { shape, board, room, arrangement, leftHanded } = plan;
  const down = fitDown(plan, w);
  if (!down) return null;
  const { card, ys, scale, y } = down;
  const piles = pileRow(shape);
  const margin = marginOf(room);
  const pitch = board.slots.some(({ coveredBy }) => coveredBy.length > 0) ? PITCH : 1 + GAP;
  const half = (((Math.max(...board.rows) - 1) * pitch + 1) * w) / 2;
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
    shape,
    rows: plan.rows,
    room,
    arrangement,
    cardWidth: w,
    cardHeight: card,
    slots: board.slots.map(({ row, offset }) => ({ x: axis + offset * pitch * w, y: ys[row]! })),
    area: { x: axis, y: (ys[0]! + ys.at(-1)!) / 2, width: 2 * half, height: ys.at(-1)! - ys[0]! + card },
    pileScale: scale,
    stock: pile(0),
    stockTop: pile(piles.top),
    wastes: wastes.map(pile),
    spread: piles.spread * scale * w,
    heap: { x: axis + side * heap.x, y: heap.y },
  };
}

/** Piles under the base are nearer to every card, so those beside it must make the cards a tenth larger. */
const worth = ({ cardWidth, arrangement }: Layout): number =>
  cardWidth / (arrangement === 'beside' ? 1.1 : 1);

/** The largest cards that fit. */
export function layoutTable(shape: Shape, room: Room, wishes: Wishes = {}): Layout | null {
  const arrangements: Arrangement[] = room.width > room.height ? ['under', 'flanked', 'beside'] : ['under'];
  let best: Layout | null = null;
  for (const board of [topOf(shape.board, wishes.rows), ...reflowed(shape.board)]) {
    for (const arrangement of arrangements) {
      let layout: Layout | null = null;
      const widest = Math.min(
        room.width / Math.max(...board.rows),
        room.height / (1 + board.rows.length / 2),
      );
      for (let w = Math.floor(widest); w > 8 && !layout; w--)
        layout = fit({ ...wishes, shape, board, room, arrangement }, w);
      if (layout && (!best || worth(layout) > worth(best))) best = layout;
    }
  }
  return best;
}
