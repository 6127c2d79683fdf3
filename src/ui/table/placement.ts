import { boardOf } from '../../engine/rules';
/** Where each card of a position lies, and how it is named. */
import { PACK, type Card } from '../../engine/cards';
import { isWon } from '../../engine/outcome';
import { coversOf, type Position } from '../../engine/position';
import { cardName, cardNames } from '../../text/words';
import type { Layout, Point } from './layout';

export type Zone = 'board' | 'stock' | 'stockTop' | 'waste' | 'gone' | 'fan';

export interface Placement extends Point {
  readonly zone: Zone;
  readonly z: number;
  /** Degrees. */
  readonly tilt: number;
  /** Its place in a motion of many cards. */
  readonly order: number;
  /** The name of its button; null for a card that is face down, buried or gone. */
  readonly label: string | null;
  readonly covered: boolean;
}

const FAN_CARDS = 17;
const FAN_DEGREES = 150;

export function placeCards(position: Position, layout: Layout): Map<Card, Placement> {
  const {
    rules,
    board,
    stock,
    wastes: [waste = []],
    removed,
  } = position;
  const places = new Map<Card, Placement>();
  const put = (card: Card, place: Partial<Placement> & Point & Pick<Placement, 'zone' | 'z'>): unknown =>
    places.set(card, { tilt: 0, order: 0, label: null, covered: false, ...place });

  board.forEach((card, slot) => {
    if (!card) return;
    const { row } = boardOf(rules).slots[slot]!;
    const covers = coversOf(position, card);
    const label = `${cardName(card)}, row ${row + 1}${covers.length > 0 ? `, covered by ${cardNames(covers)}` : ''}`;
    put(card, {
      ...layout.slots[slot]!,
      zone: 'board',
      z: 100 + row,
      order: slot,
      label,
      covered: covers.length > 0,
    });
  });

  stock.forEach((card, index) => {
    const height = stock.length - index;
    const rise = (Math.min(height, 24) * layout.cardWidth) / 420;
    if (index === 0 && rules.stock === 'open') {
      put(card, {
        ...layout.stockTop,
        zone: 'stockTop',
        z: 90,
        label: `${cardName(card)}, top of the stock`,
      });
    } else {
      put(card, { x: layout.stock.x, y: layout.stock.y - rise, zone: 'stock', z: height, order: height });
    }
  });

  waste.forEach((card, index) => {
    const isTop = index === waste.length - 1;
    // The waste is an untidy heap, so that it is never taken for the stock.
    const tilt = isTop ? 0 : ((PACK.indexOf(card) * 5) % 6) * 3.2 - 8;
    put(card, {
      ...layout.waste,
      zone: 'waste',
      z: 120 + index,
      tilt,
      label: isTop ? `${cardName(card)}, top of the waste` : null,
    });
  });

  const won = isWon(position);
  removed.forEach((card, index) => {
    // The last few fly off as usual, and the fan is made of those that went before.
    const blade = won ? removed.length - 3 - index : -1;
    if (blade < 0 || blade >= FAN_CARDS) return put(card, { ...layout.exit, zone: 'gone', z: 200 + index });
    const tilt = (blade / (FAN_CARDS - 1) - 0.5) * FAN_DEGREES;
    const order = Math.abs(blade - (FAN_CARDS - 1) / 2);
    const angle = (tilt * Math.PI) / 180;
    const { x, y, radius } = layout.fan;
    put(card, {
      x: x + radius * Math.sin(angle),
      y: y + radius * (1 - Math.cos(angle)),
      zone: 'fan',
      z: 190 - order,
      tilt,
      order: order * 4,
    });
  });
  return places;
}

/** Where the cards of the latest removal meet: halfway between the places they had. */
export function meetingPoint(before: Position, cards: readonly Card[], layout: Layout): Point {
  const points = cards.map(
    (card) =>
      layout.slots[before.board.indexOf(card)] ??
      (before.wastes.flat().includes(card) ? layout.waste : layout.stockTop),
  );
  const mean = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis], 0) / points.length;
  return { x: mean('x'), y: mean('y') };
}
