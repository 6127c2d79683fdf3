/**
 * Moves the 52 pictures that React has made. It runs straight from a store's subscription.
 * In the frame of an input it only sets cards moving, which needs no layout and no paint;
 * shades, stacking and cards that come into view follow in the next.
 */
import { PACK, type Card } from '../../engine/cards';
import { afterInput } from '../../platform/afterPaint';
import type { Layout, Point } from './layout';
import type { Shown } from './shown';
import { seenAt, settle, travel, type Picture } from './motion';
import {
  inView,
  isCovered,
  isRemoved,
  placesOf,
  samePlace,
  takenBetween,
  type Place,
  type Places,
} from './places';

export interface Drawing {
  readonly layout: Layout;
  readonly pace: number;
  readonly pictures: ReadonlyMap<Card, Picture>;
  readonly places: Places;
  readonly shown: Shown;
}

export interface Drawer {
  draw(shown: Shown, layout: Layout, pace: number): void;
  /** What was last drawn. */
  drawing(): Drawing;
}

/** Writing a value that is already there would still make the browser work out styles again. */
function setAttribute(element: Element, name: string, value: string | null = null): void {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

function put(picture: Picture, place: Place, { cardWidth }: Layout): void {
  const { element } = picture;
  picture.place = place;
  // On the heap it is only scaled down.
  if (!isRemoved(place)) picture.size = place.scale;
  element.style.fontSize = `${cardWidth * picture.size}px`;
  element.style.zIndex = `${place.z}`;
  setAttribute(element, 'data-zone', place.zone);
  const covered = place.zone === 'fanned' || isCovered(place);
  setAttribute(element, 'data-covered', covered ? '' : null);
  setAttribute(element, 'data-edge', place.edge);
}

/** Where the cards that have just gone meet their partners: side by side, midway. */
function meetings(before: Drawing, { shown, layout, pictures }: Drawing): Map<Card, Point> {
  const seen = (card: Card): Place => seenAt(pictures.get(card)!);
  return new Map(
    takenBetween(before.shown.view, shown.view, seen).flatMap(({ cards, x, y }) =>
      cards
        .sort((a, b) => seen(a).x - seen(b).x)
        .map((card, at) => [card, { x: x + (2 * at + 1 - cards.length) * layout.cardWidth * 0.36, y }]),
    ),
  );
}

const isApart = (a: Point, b: Point): boolean => a.x !== b.x || a.y !== b.y;
const isAfresh = (before: Drawing | undefined, now: Drawing): boolean =>
  before?.layout !== now.layout || before.shown.dealId !== now.shown.dealId;

/** Sets off the cards that can be seen, and that need not be drawn at another size. */
function setOff(before: Drawing, now: Drawing): void {
  const meets = meetings(before, now);
  for (const [card, picture] of now.pictures) {
    const place = now.places[card];
    const ready = inView(picture.place) && (isRemoved(place) || place.scale === picture.size);
    if (!ready || !isApart(picture.place, place)) continue;
    const from = seenAt(picture);
    picture.place = place;
    travel(picture, from, { pace: now.pace, meets: meets.get(card) });
  }
}

/** Brings every picture up to date. */
function arrange(before: Drawing | undefined, now: Drawing): void {
  const { shown, layout, places, pace } = now;
  const afresh = isAfresh(before, now);
  const dealt = before && before.shown.dealId !== shown.dealId;
  for (const [card, picture] of now.pictures) {
    const place = places[card];
    const moves = isApart(picture.place, place);
    if (!afresh && !moves && samePlace(before!.places[card], place)) continue;
    const from = seenAt(picture);
    put(picture, place, layout);
    if (dealt && !isRemoved(place)) {
      const delay = place.zone === 'board' ? place.at * 0.05 + (place.x / layout.cardWidth) * 0.008 : 0.45;
      travel(picture, { ...place, ...layout.stock, zone: 'stock' }, { pace, delay });
    } else if (moves && !afresh) travel(picture, from, { pace });
    else if (afresh || !picture.trip) settle(picture);
  }
}

function mark({ shown, places, pictures }: Drawing): void {
  for (const [card, { element }] of pictures) {
    setAttribute(element, 'data-selected', card === shown.selected ? '' : null);
    setAttribute(element, 'data-mark', isRemoved(places[card]) ? null : shown.marks?.get(card));
  }
}

/** `cards` holds a picture for each card of the pack, in its order. */
export function createDrawer(cards: HTMLElement): Drawer {
  let last: Drawing | undefined;
  let finished: Drawing | undefined;

  function finish(): void {
    if (finished?.places !== last!.places) arrange(finished, last!);
    mark((finished = last!));
  }

  function draw(shown: Shown, layout: Layout, pace: number): void {
    const before = last;
    const still =
      before?.layout === layout && before.shown.view === shown.view && before.shown.dealId === shown.dealId;
    const places = still ? before.places : placesOf(shown.view, layout);
    const pictures =
      before?.pictures ??
      new Map(
        PACK.map((card, at) => [
          card,
          { element: cards.children[at] as HTMLElement, place: places[card], size: 1 },
        ]),
      );
    last = { shown, layout, pace, pictures, places };
    if (!before || layout !== before.layout) return finish();
    // A pick or a hint has nothing else to show. It is not made to wait even behind a move.
    if (still && (shown.selected !== before.shown.selected || shown.marks?.size)) mark(last);
    if (!still && !isAfresh(finished, last)) setOff(before, last);
    afterInput(finish);
  }

  return { draw, drawing: () => last! };
}
