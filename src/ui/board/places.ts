/** Where each card of a position lies. */
import { PACK, type Card } from '../../engine/cards';
import { spotsIn, type Edge, type Fan } from './fan';
import type { Layout, Point } from './layout';
import type { View } from './shown';

/**
 * A card that is `buried` in a waste, face down in the `stock` or `gone` deep in the heap is seen only while it
 * moves. In open piles, all that cannot be played are `fanned`.
 */
export type Zone = 'board' | 'stockTop' | 'waste' | 'under' | 'fanned' | 'heap' | 'buried' | 'stock' | 'gone';

export interface Place extends Point {
  readonly zone: Zone;
  readonly z: number;
  /** Its size against a card of the board. */
  readonly scale: number;
  /** In degrees. */
  readonly tilt: number;
  /** Its row on the board, or which waste it is in. */
  readonly at: number;
  /** The cards on it; for the top of a spread waste, those that show under it. */
  readonly others: readonly Card[];
  /** The edge that shows, of a fanned card that lies under another. */
  readonly edge?: Edge;
}

export type Places = Readonly<Record<Card, Place>>;

export const inView = ({ zone }: Place): boolean => zone !== 'buried' && zone !== 'stock' && zone !== 'gone';
export const isRemoved = ({ zone }: Place): boolean => zone === 'heap' || zone === 'gone';

export const samePlace = (a: Place, b: Place): boolean =>
  a.x === b.x &&
  a.y === b.y &&
  a.zone === b.zone &&
  a.z === b.z &&
  a.edge === b.edge &&
  a.others.join() === b.others.join();

/** How many of the heap's cards show. */
const HEAPED = 6;

/** Of the board's cards. */
export const isCovered = ({ zone, others }: Place): boolean => zone === 'board' && others.length > 0;

/** The stock and then each waste, all with their top card first. */
export const pilesOf = ({ stock, wastes }: View): (readonly Card[])[] => [
  stock,
  ...wastes.map((waste) => [...waste].reverse()),
];

type Put = (card: Card, at: Point, zone: Zone, z: number, rest?: Partial<Place>) => void;

function stack({ shape, stock, wastes }: View, layout: Layout, put: Put): void {
  // The stock's top already lies as high as it will on the waste, so a turn restacks nothing.
  const next = 20 + (wastes[0]?.length ?? 0);
  stock.forEach((card, depth) => {
    if (depth === 0 && shape.stock === 'open') put(card, layout.stockTop, 'stockTop', next);
    else put(card, layout.stock, 'stock', next + depth);
  });
  wastes.forEach((waste, at) => {
    const { x, y } = layout.wastes[at]!;
    const spread = waste.slice(layout.spread > 0 ? -3 : -1);
    waste.forEach((card, index) => {
      const depth = waste.length - 1 - index;
      const point = { x: x + Math.max(0, spread.indexOf(card)) * layout.spread, y };
      const others = depth === 0 ? spread.slice(0, -1).reverse() : [];
      const zone = depth === 0 ? 'waste' : depth <= spread.length ? 'under' : 'buried';
      put(card, point, zone, 20 + index, { at, others });
    });
  });
}

function fanOut(view: View, fan: Fan, put: Put): void {
  const { shape, stock, wastes } = view;
  const sizes = wastes.map((waste) => waste.length);
  const spots = spotsIn(fan, stock.length, sizes);
  pilesOf(view).forEach((cards, pile) => {
    const top = pile > 0 ? 'waste' : shape.stock === 'open' ? 'stockTop' : 'fanned';
    cards.forEach((card, depth) => {
      const spot = spots[pile]![depth]!;
      put(card, spot, depth === 0 ? top : 'fanned', 80 - depth, {
        at: Math.max(0, pile - 1),
        edge: spot.edge,
      });
    });
  });
}

export function placesOf(view: View, layout: Layout): Places {
  const { shape, board, taken } = view;
  const places = {} as Record<Card, Place>;
  const put: Put = (card, { x, y }, zone, z, rest) => {
    places[card] = { x, y, zone, z, scale: layout.pileScale, tilt: 0, at: 0, others: [], ...rest };
  };
  shape.board.slots.forEach(({ row, coveredBy }, slot) => {
    const card = board[slot];
    const others = coveredBy.flatMap((cover) => board[cover] ?? []);
    if (card) put(card, layout.slots[slot]!, 'board', 1 + row, { scale: 1, at: row, others });
  });
  if (layout.fan) fanOut(view, layout.fan, put);
  else stack(view, layout, put);
  const [removed, scale] = [taken.flat(), layout.heapScale];
  removed.forEach((card, index) => {
    const zone = removed.length - index > HEAPED ? 'gone' : 'heap';
    put(card, layout.heap, zone, 100 + index, { scale, tilt: ((index * 17) % 29) - 14 });
  });
  // A position need not have begun with the whole deck.
  for (const card of PACK) if (!places[card]) put(card, layout.heap, 'gone', 100, { scale });
  return places;
}

/** A move with the kings that followed it; more than that is a jump. */
const MOST_TAKEN = 6;

/** The pairs and kings that have gone between two views, each with the point midway between its cards. */
export function takenBetween(
  before: View,
  now: View,
  from: (card: Card) => Place,
): (Point & { cards: Card[] })[] {
  const taken = now.taken.slice(before.taken.length);
  if (taken.flat().length > MOST_TAKEN || taken.flat().some((card) => isRemoved(from(card)))) return [];
  return taken.map((cards) => {
    const mean = (axis: keyof Point): number =>
      cards.reduce((sum, card) => sum + from(card)[axis], 0) / cards.length;
    return { cards: [...cards], x: mean('x'), y: mean('y') };
  });
}
