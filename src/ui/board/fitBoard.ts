/** What every layout shares: the board's rows, and the height that they leave to the piles. */
import type { Board } from '../../engine/boards';
import { indexDepth } from '../cards/shapes';
import { gapOf } from './fan';
import type { Arrangement, Layout, Room, Wishes } from './layout';
import type { Shape } from './shown';

/** A narrower card has a larger index. */
export const SMALL_CARD = 72;
/** Pixels under a pile for two lines of caption or for one, and at its side for the longest. */
export const CAPTION = { height: 38, line: 20, width: 104 };
/** The size of the heap's cards against the piles'. */
export const HEAP_SCALE = 0.56;

// Lengths from here on are in card widths.
const PITCH = 1.03;
const HEIGHT = 1.4;
/** Where width is what limits the cards, spare height makes them taller, then spreads the rows. */
const TALLEST = 1.58;
export const GAP = 0.16;
/** The room that the heap takes. */
export const HEAP = 0.92;

export interface Plan extends Wishes {
  readonly shape: Shape;
  readonly board: Board;
  readonly room: Room;
  readonly arrangement: Arrangement;
  /** How many lines the piles lie in. Only a fan has more than one. */
  readonly lines: number;
}

export const marginOf = ({ width, height }: Room): number =>
  Math.max(3, Math.min((width - 400) / 14, height / 50));

/** Down the table: the cards' height, each row's middle, and the piles' size, middle and height. */
interface Down {
  readonly card: number;
  readonly ys: readonly number[];
  readonly scale: number;
  readonly y: number;
  readonly piles: number;
}

/** With cards `w` wide, and piles that grow from the `least` size to the `largest` as the height allows. */
export function fitDown(plan: Plan, w: number, least: number, largest: number): Down | null {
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

export const pitchOf = ({ slots }: Board): number =>
  slots.some(({ coveredBy }) => coveredBy.length > 0) ? PITCH : 1 + GAP;
export const halfOf = (board: Board, w: number): number =>
  (((Math.max(...board.rows) - 1) * pitchOf(board) + 1) * w) / 2;

type Piles = 'stock' | 'stockTop' | 'wastes' | 'spread' | 'heap' | 'heapScale' | 'fan';

/** All but the piles' places, with the board about `axis`. */
export function boardAt(axis: number, plan: Plan, w: number, { card, ys, scale }: Down): Omit<Layout, Piles> {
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
