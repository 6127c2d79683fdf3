/** Where things go on a table of a given size. Every point is the centre of a card, in pixels. */
import type { Board } from '../../engine/boards';
import { boardOf, turnSize, wasteCount, type Rules } from '../../engine/rules';
import { indexDepth } from '../cards/shapes';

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

export interface Layout {
  readonly room: Room;
  readonly cardWidth: number;
  readonly cardHeight: number;
  /** From a covered card's top to its cover's. */
  readonly step: number;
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
}

export interface Wishes {
  readonly leftHanded?: boolean;
  readonly largeIndex?: boolean;
}

/** A narrower card has a larger index. */
export const SMALL_CARD = 72;
/** Pixels under a pile, for two lines of caption. */
export const CAPTION = 38;

// Lengths from here on are in card widths.
const PITCH = 1.04;
const HEIGHT = 1.4;
/** Where width is what limits the cards, spare height makes them taller, then spreads the rows. */
const TALLEST = 1.58;
const WIDEST_STEP = 0.76;
const GAP = 0.16;
const LARGEST_PILE = 1.7;
const SPREAD = 0.58;

/** The piles in a row, in the direction of reading: each one's distance from the stock, and the row's width. */
function pileRow(rules: Rules): { top: number; wastes: number[]; spread: number; length: number } {
  const top = rules.stock === 'open' ? 0.9 : 0;
  const wastes = Array.from({ length: wasteCount(rules) }, (_, pile) => top + 1.42 + pile * 1.1);
  const spread = turnSize(rules) > wastes.length ? SPREAD : 0;
  return {
    top,
    wastes,
    spread,
    length: rules.stock === 'none' ? 0 : (wastes.at(-1) ?? 0) + 2 * spread + 1.2,
  };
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

/** The layout with cards of this width, if they fit. */
function attempt(
  rules: Rules,
  board: Board,
  room: Room,
  wishes: Wishes,
  w: number,
  beside: boolean,
): Layout | null {
  const margin = Math.max(3, Math.min((room.width - 400) / 14, room.height / 45));
  const [width, height] = [room.width - 2 * margin, room.height - 2 * Math.max(margin, 5)];
  const piles = pileRow(rules);
  const covered = board.rows.map((_, row) =>
    board.slots.some((slot) => slot.row === row && slot.coveredBy.length),
  );
  const steps = covered.filter(Boolean).length;
  const whole = covered.length - steps;
  const pitch = steps > 0 ? PITCH : 1 + GAP;
  const across = ((Math.max(...board.rows) - 1) * pitch + 1) * w;
  const below = piles.length > 0 && !beside;

  const tall = (card: number, step: number, scale: number): number =>
    whole * card + (whole - 1) * GAP * w + steps * step + (below ? scale * card + 2 * GAP * w + CAPTION : 0);
  const least = {
    card: HEIGHT * w,
    step: (indexDepth(w < SMALL_CARD || !!wishes.largeIndex) / 100 + (w < SMALL_CARD ? 0.05 : 0.1)) * w,
  };
  const spare = height - tall(least.card, least.step, 1);
  if (across > width || spare < 0 || (below && piles.length * w > width)) return null;

  const most = {
    card: (w < SMALL_CARD && !beside ? TALLEST : HEIGHT) * w,
    scale: below ? Math.max(1, Math.min(LARGEST_PILE, 130 / w, (width - 8) / piles.length / w)) : 1,
  };
  const grown = (share: number): [card: number, step: number, scale: number] => [
    least.card + share * (most.card - least.card),
    least.step + share * (WIDEST_STEP * most.card - least.step),
    1 + share * (most.scale - 1),
  ];
  let share = 1;
  while (share > 0 && tall(...grown(share)) > height) share = Math.max(0, share - 0.02);
  const [card, step, scale] = grown(share);

  const slack = height - tall(card, step, scale);
  const top = (room.height - height) / 2 + slack * (below ? 0.4 : 0.5);
  const ys = [top + card / 2];
  for (const overlapped of covered.slice(0, -1)) ys.push(ys.at(-1)! + (overlapped ? step : card + GAP * w));
  const bottom = ys.at(-1)! + card / 2;
  const row = piles.length * scale * w;

  let axis = room.width / 2;
  let start = {
    x: wishes.leftHanded ? margin + 4 : axis - row / 2,
    y: bottom + 2 * GAP * w + slack * 0.4 + (scale * card) / 2,
  };
  if (beside) {
    // The piles tuck into whichever corner the board leaves emptier.
    const corners = [ys[0]! + (GAP * w) / 2, bottom - CAPTION - card / 2].map((y) => {
      const near = board.slots.filter(({ row }) => ys[row]! > y - card && ys[row]! < y + card + CAPTION);
      return { y, gap: (Math.max(...near.map(({ offset }) => offset)) * pitch + 0.5 + 2 * GAP) * w };
    });
    const { y, gap } = corners[1]!.gap <= corners[0]!.gap ? corners[1]! : corners[0]!;
    const reach = Math.max(across / 2, row > 0 ? gap + row : 0);
    const play = width - across / 2 - reach;
    if (play < 0) return null;
    const left = margin + (wishes.leftHanded ? reach : across / 2);
    axis = Math.max(left, Math.min(axis + (room.offCentre ?? 0), left + play));
    start = { x: wishes.leftHanded ? axis - gap - row : axis + gap, y };
  }
  const pile = (at: number): Point => ({ x: start.x + (at + 0.62) * scale * w, y: start.y });

  return {
    room,
    cardWidth: w,
    cardHeight: card,
    step,
    slots: board.slots.map(({ row, offset }) => ({ x: axis + offset * pitch * w, y: ys[row]! })),
    area: { x: axis, y: (top + bottom) / 2, width: across, height: bottom - top },
    pileScale: scale,
    stock: pile(0),
    stockTop: pile(piles.top),
    wastes: piles.wastes.map(pile),
    spread: piles.spread * scale * w,
  };
}

/** The largest cards that fit, with the piles below the board or beside it. */
export function layoutTable(rules: Rules, room: Room, wishes: Wishes = {}): Layout | null {
  const boards = [boardOf(rules), ...reflowed(boardOf(rules))];
  for (let w = Math.floor(Math.min(room.width / 4, room.height / 3)); w > 8; w--) {
    for (const board of boards) {
      const layout =
        attempt(rules, board, room, wishes, w, false) ??
        (room.width > room.height ? attempt(rules, board, room, wishes, w, true) : null);
      if (layout) return layout;
    }
  }
  return null;
}
