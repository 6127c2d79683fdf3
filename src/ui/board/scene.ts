/** Where each card of a position lies, and how it got there. */
import { PACK, type Card } from '../../engine/cards';
import { leavesAlone, type Position } from '../../engine/position';
import { boardOf } from '../../engine/rules';
import type { Layout, Point } from './layout';

/** A card that is `buried` in a waste, face down in the `stock` or `gone` is seen only while it moves. */
export type Zone = 'board' | 'stockTop' | 'waste' | 'under' | 'buried' | 'stock' | 'gone';

export interface Place extends Point {
  readonly zone: Zone;
  readonly z: number;
  readonly scale: number;
  /** Its row on the board, or which waste it is in. */
  readonly at: number;
  /** The cards on it; for the top of a spread waste, those that show under it. */
  readonly others: readonly Card[];
}

export interface Placed extends Place {
  /** Where it was before it last moved. */
  readonly from: Place | null;
  /** Whether it has been in view, and so has a picture. */
  readonly drawn: boolean;
  /** For a card just removed: where it meets its partner. */
  readonly meets?: Point;
}

export interface Scene {
  readonly position: Position;
  readonly layout: Layout;
  /** A card that nothing has happened to keeps its object, and is not drawn again. */
  readonly cards: ReadonlyMap<Card, Placed>;
  /** The pairs and kings that have just gone. */
  readonly taken: readonly (Point & { readonly cards: readonly Card[] })[];
}

export const inView = (zone: Zone): boolean => zone !== 'buried' && zone !== 'stock' && zone !== 'gone';

function places({ rules, board, stock, wastes }: Position, layout: Layout): Map<Card, Place> {
  const found = new Map<Card, Place>();
  const pile = { scale: layout.pileScale, at: 0, others: [] };
  boardOf(rules).slots.forEach(({ row, coveredBy }, slot) => {
    const card = board[slot];
    const others = coveredBy.flatMap((cover) => board[cover] ?? []);
    if (card)
      found.set(card, { ...layout.slots[slot]!, zone: 'board', z: 10 + row, scale: 1, at: row, others });
  });
  stock.forEach((card, depth) => {
    const open = depth === 0 && rules.stock === 'open';
    found.set(
      card,
      open
        ? { ...pile, ...layout.stockTop, zone: 'stockTop', z: 30 }
        : { ...pile, ...layout.stock, zone: 'stock', z: 25 },
    );
  });
  wastes.forEach((waste, at) => {
    const { x, y } = layout.wastes[at]!;
    const spread = waste.slice(layout.spread > 0 ? -3 : -1);
    waste.forEach((card, index) => {
      const depth = waste.length - 1 - index;
      found.set(card, {
        ...pile,
        x: x + Math.max(0, spread.indexOf(card)) * layout.spread,
        y,
        zone: depth === 0 ? 'waste' : depth <= spread.length ? 'under' : 'buried',
        z: 40 + index,
        at,
        others: depth === 0 ? spread.slice(0, -1).reverse() : [],
      });
    });
  });
  return found;
}

/** A move with the kings that followed it; more than that is a jump, and nothing meets. */
const MOST_TAKEN = 6;

function takenSince(before: Scene, { rules, removed }: Position): Scene['taken'] {
  const left = removed.slice(before.position.removed.length);
  if (left.length > MOST_TAKEN || !left.every((card) => before.cards.has(card))) return [];
  const taken = [];
  while (left[0]) {
    const cards = left.splice(0, leavesAlone(rules, left[0]) ? 1 : 2);
    const mean = (axis: keyof Point): number =>
      cards.reduce((sum, card) => sum + before.cards.get(card)![axis], 0) / cards.length;
    taken.push({ cards, x: mean('x'), y: mean('y') });
  }
  return taken;
}

const same = (a: Place, b: Place): boolean =>
  a.x === b.x && a.y === b.y && a.zone === b.zone && a.z === b.z && a.others.join() === b.others.join();

export function nextScene(before: Scene | null, position: Position, layout: Layout): Scene {
  const moved = before?.layout === layout;
  const taken = !before ? [] : before.position === position ? before.taken : takenSince(before, position);
  const now = places(position, layout);
  const cards = new Map<Card, Placed>();
  for (const card of PACK) {
    const [was, place] = [before?.cards.get(card), now.get(card)];
    if (place) {
      const drawn = inView(place.zone) || !!was?.drawn;
      cards.set(
        card,
        was && moved && same(was, place) ? was : { ...place, drawn, from: was && moved ? bare(was) : null },
      );
    } else if (was?.zone === 'gone') {
      cards.set(card, was);
    } else if (was) {
      // A removed card's element stays where it was, and only its picture flies off.
      const group = taken.find((each) => each.cards.includes(card));
      const aside =
        group && group.cards.length > 1 ? Math.sign(was.x - group.x) || group.cards.indexOf(card) * 2 - 1 : 0;
      const meets = group && { x: group.x + aside * layout.cardWidth * 0.36, y: group.y };
      cards.set(card, {
        ...was,
        zone: 'gone',
        z: 100 + position.removed.indexOf(card),
        others: [],
        from: bare(was),
        meets,
      });
    }
  }
  return { position, layout, cards, taken };
}

/** Without its own past, which would chain every place of the game together. */
const bare = ({ x, y, zone, z, scale, at, others }: Place): Place => ({ x, y, zone, z, scale, at, others });
