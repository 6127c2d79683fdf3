/** The layout of an ordinary game, whose piles are stacked under the base row or beside it. */
import {
  CAPTION,
  GAP,
  HEAP,
  HEAP_SCALE,
  SMALL_CARD,
  boardAt,
  fitDown,
  halfOf,
  marginOf,
  pitchOf,
  type Plan,
} from './fitBoard';
import type { Layout, Point } from './layout';
import type { Shape } from './shown';

// These are in card widths.
const LARGEST_PILE = 1.7;
const SPREAD = 0.58;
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

/** With cards `w` wide, if they fit. */
export function fitStacked(plan: Plan, w: number): Layout | null {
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
