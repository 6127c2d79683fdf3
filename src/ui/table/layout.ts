import { boardOf } from '../../engine/rules';
/** Where things go on a table of a given size. Points are top left corners, in pixels. */
import type { Game } from '../../engine/games';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Layout {
  readonly cardWidth: number;
  readonly cardHeight: number;
  readonly slots: readonly Point[];
  readonly stock: Point;
  /** Where an open stock's top card lies. */
  readonly stockTop: Point;
  readonly waste: Point;
  /** Where removed cards fly to. */
  readonly exit: Point;
  /** The middle card of the winner's fan, and the fan's radius. */
  readonly fan: Point & { readonly radius: number };
}

const RATIO = 1.4;
/** From one card to the next in a row, in card widths. */
const PITCH = 1.06;
/** From one overlapping row to the next, in card heights. The least leaves rank and suit in view. */
const LEAST_STEP = 0.46;
const MOST_STEP = 0.8;
const APART_STEP = 1.06;
const MARGIN = 5;
/** A phone needs all its width. A wider table keeps a tenth of the excess, up to this, free at each side. */
const MOST_GUTTER = 32;
const PHONE_WIDTH = 480;
/** Room for a caption under a pile. */
const CAPTION = 26;
const CAPTION_WIDTH = 90;
/** The room that the piles take beside the board, in card widths. */
const COLUMN = 1.75;

export interface Room {
  readonly width: number;
  readonly height: number;
  /** How far the window's middle lies to the right of the table's. */
  readonly offCentre: number;
}

export function layoutTable(game: Game, { width, height, offCentre }: Room, leftHanded: boolean): Layout {
  const { rows, slots } = boardOf(game.rules);
  const overlaps = slots[0]!.coveredBy.length > 0;
  const across = (Math.max(...rows) - 1) * PITCH + 1;
  const down = 1 + (rows.length - 1) * (overlaps ? LEAST_STEP : APART_STEP);
  const gutter = Math.max(MARGIN, Math.min((width - PHONE_WIDTH) / 10, MOST_GUTTER));
  const [roomX, roomY] = [width - 2 * gutter, height - 2 * MARGIN];

  // The piles go below the board or beside it, whichever gives the larger cards.
  const ifBelow = Math.min(roomX / across, (roomY - CAPTION) / (down + 1.25) / RATIO);
  const ifBeside = Math.min(
    roomX / (across + COLUMN),
    roomY / down / RATIO,
    (roomY - 2 * CAPTION) / 3.2 / RATIO,
  );
  const beside = ifBeside > ifBelow;
  const cardWidth = Math.max(1, Math.floor(Math.max(ifBelow, ifBeside)));
  const cardHeight = cardWidth * RATIO;

  const boardRoom = beside ? roomY : roomY - CAPTION - 1.25 * cardHeight;
  const step = Math.min(
    (boardRoom - cardHeight) / (rows.length - 1),
    cardHeight * (overlaps ? MOST_STEP : APART_STEP),
  );
  const top = MARGIN + (boardRoom - cardHeight - step * (rows.length - 1)) / 2;
  const middle = (width - cardWidth) / 2;
  // The board keeps to the window's middle for as long as there is room.
  const half = ((across - 1) / 2) * cardWidth;
  const reach = half + (beside ? COLUMN * cardWidth : 0);
  const wished = Math.max(middle + (leftHanded ? -offCentre : offCentre), MARGIN + half);
  const axis = Math.min(wished, width - MARGIN - cardWidth - reach);
  const side = (x: number): number => (leftHanded ? 2 * middle - x : x);

  // The piles lie along a line, measured in cards from the stock, which is nearest the thumb.
  const open = game.rules.stock === 'open';
  const topAt = beside ? 1.08 : 1.14;
  const wasteAt =
    game.rules.stock === 'refill' ? 0 : (open ? topAt : 0) + (beside ? 1.12 + CAPTION / cardHeight : 1.75);
  const pile = (at: number): Point =>
    beside
      ? {
          x: side(Math.min(axis + reach - cardWidth * 0.2, width - (cardWidth + CAPTION_WIDTH) / 2)),
          y: (height - CAPTION * 0.7 - cardHeight) / 2 + (at - wasteAt / 2) * cardHeight,
        }
      : { x: side(axis + (wasteAt / 2 - at) * cardWidth), y: height - MARGIN - CAPTION - cardHeight };

  return {
    cardWidth,
    cardHeight,
    slots: slots.map(({ row, offset }) => ({
      x: side(axis) + offset * PITCH * cardWidth,
      y: top + row * step,
    })),
    stock: pile(0),
    stockTop: pile(topAt),
    waste: pile(wasteAt),
    exit: { x: side(axis), y: -cardHeight },
    fan: {
      x: side(axis),
      y: Math.max(MARGIN, (height - 220) / 2 - cardHeight * 1.7),
      radius: Math.min(cardWidth * 2.5, width / 2 - cardHeight * 0.75),
    },
  };
}
