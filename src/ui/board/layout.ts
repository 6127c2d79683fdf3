/** Where things go on a table of a given size. Every point is the centre of a card, in pixels. */
import type { Board } from '../../engine/boards';
import type { Box, Fan } from './fan';
import type { Plan } from './fitBoard';
import { fitFanned } from './fitFanned';
import { fitStacked } from './fitStacked';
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
 * have their captions at their sides, and a fan has them on one line, with the heap to one side.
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

/**
 * Piles under the base are nearer to every card, and one line of a fan is plainer than two. So piles beside it,
 * and each further line, must make the cards a tenth larger.
 */
const worth = ({ cardWidth, arrangement, fan }: Layout): number =>
  cardWidth / 1.1 ** (fan ? fan.lines.length - 1 : Number(arrangement === 'beside'));

/** Where a fan would leave the board's cards narrower than this, the piles stay stacked. */
const LEAST_BESIDE_FAN = 20;

type Choice = Pick<Plan, 'arrangement' | 'lines'>;

const choices = (lines: number, ...arrangements: Arrangement[]): Choice[] =>
  arrangements.map((arrangement) => ({ arrangement, lines }));

/** The largest cards that fit. */
export function layoutTable(shape: Shape, room: Room, wishes: Wishes = {}): Layout | null {
  function largest(fit: (plan: Plan, w: number) => Layout | null, among: Choice[]): Layout | null {
    let best: Layout | null = null;
    for (const board of [topOf(shape.board, wishes.rows), ...reflowed(shape.board)]) {
      const widest = Math.min(
        room.width / Math.max(...board.rows),
        room.height / (1 + board.rows.length / 2),
      );
      for (const choice of among) {
        const plan = { ...wishes, ...choice, shape, board, room };
        let layout: Layout | null = null;
        for (let w = Math.floor(widest); w > 8 && !layout; w--) layout = fit(plan, w);
        if (layout && (!best || worth(layout) > worth(best))) best = layout;
      }
    }
    return best;
  }
  const fans = shape.fanned ? [1, 2, 3, 4].flatMap((lines) => choices(lines, 'under', 'flanked')) : [];
  const stacks = room.width > room.height ? choices(1, 'under', 'flanked', 'beside') : choices(1, 'under');
  const fanned = largest(fitFanned, fans);
  return fanned && fanned.cardWidth >= LEAST_BESIDE_FAN ? fanned : largest(fitStacked, stacks);
}
