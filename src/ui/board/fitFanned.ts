/** The layout of a game whose piles are laid open, and fanned under the base row. */
import { FINGER, NARROWEST, fanIn, padOf, spotsIn, widestFanned } from './fan';
import { CAPTION, HEAP, HEAP_SCALE, boardAt, fitDown, halfOf, marginOf, type Plan } from './fitBoard';
import type { Layout } from './layout';

/** The width that a fan may fill before it gives any up to stay in the window's middle. */
const CENTRED_FROM = 860;
/** A fan's cards against the board's. They may be smaller, so that a short fan keeps to one line. */
const SIZE = { least: 0.6, most: 1.25 };
/** In pixels. Spare height makes them no wider than this. */
const WIDE_ENOUGH = 130;

/** With cards `w` wide, if they fit. */
export function fitFanned(plan: Plan, w: number): Layout | null {
  const { shape, board, room, lines } = plan;
  const flanked = plan.arrangement === 'flanked';
  const [margin, half, way] = [marginOf(room), halfOf(board, w), plan.leftHanded ? -1 : 1];
  // A large table can spare the width that keeps all in the window's middle.
  const spare = Math.max(0, room.width - CENTRED_FROM) / 2;
  const axis = room.width / 2 + Math.max(-spare, Math.min(room.offCentre ?? 0, spare));
  const reach = Math.min(axis, room.width - axis) - margin;
  if (half + (flanked ? HEAP * w : 0) > reach) return null;
  const most = flanked ? w : Math.max(w, Math.min(SIZE.most * w, WIDE_ENOUGH));
  const widest = widestFanned(2 * reach, shape, lines, most);
  if (widest < Math.min(w, Math.max(FINGER, SIZE.least * w))) return null;
  const down = fitDown(plan, w, Math.min(widest, Math.max(w, NARROWEST)) / w, widest / w);
  if (!down) return null;

  const { card, ys, scale, y, piles } = down;
  const fan = fanIn({ x: axis, y, width: 2 * reach, height: piles }, shape, lines, scale * w, way);
  const [stock, ...wastes] = spotsIn(fan, 0, Array<number>(shape.wastes).fill(0)).flat();
  // The heap lies between the captions or, where they have one line, beyond the fan or else beside the board.
  const end = way * (fan.start - axis) + fan.length;
  const [edge, level] = end + HEAP * w <= reach ? [end, fan.lines.at(-1)!] : [half, ys.at(-1)!];
  const between = CAPTION.height - padOf(fan.width) - 3;
  const heap = flanked
    ? { x: axis + way * (edge + (HEAP - HEAP_SCALE / 2) * w), y: level }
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
