/**
 * Moves the 52 pictures that React has made, and keeps their buttons. It runs straight from a store's
 * subscription and touches only what changed, so that an input reaches the screen with no render.
 */
import { PACK, type Card } from '../../engine/cards';
import type { Layout, Point } from './layout';
import type { Shown } from './look';
import { seenAt, settle, travel, type Picture } from './motion';
import { isRemoved, placesOf, samePlace, takenBetween, type Place, type Places } from './places';
import { createTargets, setAttribute } from './targets';

export interface Drawing {
  readonly layout: Layout;
  readonly pace: number;
  readonly pictures: ReadonlyMap<Card, Picture>;
  readonly shown: Shown;
}

export interface Drawer {
  draw(shown: Shown, layout: Layout, pace: number): void;
  /** What was last drawn. */
  drawing(): Drawing;
}

function put(picture: Picture, place: Place, { cardWidth }: Layout): void {
  const { element } = picture;
  picture.place = place;
  // On the heap it is only scaled down.
  if (!isRemoved(place)) picture.size = place.scale;
  element.style.fontSize = `${cardWidth * picture.size}px`;
  element.style.zIndex = `${place.z}`;
  setAttribute(element, 'data-zone', place.zone);
  setAttribute(element, 'data-covered', place.zone === 'board' && place.others.length > 0 ? '' : null);
}

/** Where the cards that have just gone meet their partners: side by side, midway. */
function meetings(before: Shown, now: Shown, seen: Places, layout: Layout): Map<Card, Point> {
  return new Map(
    takenBetween(before.position, now.position, seen).flatMap(({ cards, x, y }) =>
      cards
        .sort((a, b) => seen[a].x - seen[b].x)
        .map((card, at) => [card, { x: x + (2 * at + 1 - cards.length) * layout.cardWidth * 0.36, y }]),
    ),
  );
}

/** `cards` holds a picture for each card of the pack, in its order; the buttons go into `buttons`. */
export function createDrawer(cards: HTMLElement, buttons: HTMLElement): Drawer {
  const pictures = new Map<Card, Picture>();
  const drawTargets = createTargets(buttons);
  let last: (Drawing & { readonly places: Places }) | null = null;

  function move(shown: Shown, places: Places, layout: Layout, pace: number): void {
    const dealt = last !== null && last.shown.dealId !== shown.dealId;
    const afresh = dealt || last?.layout !== layout;
    const seen = Object.fromEntries([...pictures].map(([card, each]) => [card, seenAt(each)])) as Places;
    const meets = afresh ? null : meetings(last!.shown, shown, seen, layout);
    PACK.forEach((card, index) => {
      const place = places[card];
      const picture = pictures.get(card) ?? { element: cards.children[index] as HTMLElement, place, size: 1 };
      const was = picture.place;
      pictures.set(card, picture);
      if (!afresh && samePlace(was, place)) return;
      put(picture, place, layout);
      if (dealt && !isRemoved(place)) {
        const delay = place.zone === 'board' ? place.at * 0.05 + (place.x / layout.cardWidth) * 0.008 : 0.45;
        travel(picture, { ...place, ...layout.stock, zone: 'stock' }, { pace, delay });
      } else if (afresh) settle(picture);
      else if (was.x !== place.x || was.y !== place.y)
        travel(picture, seen[card], { pace, meets: meets?.get(card) });
    });
  }

  function draw(shown: Shown, layout: Layout, pace: number): void {
    const { position, dealId, marks, selected } = shown;
    const still = last?.layout === layout && last.shown.position === position && last.shown.dealId === dealId;
    const places = still ? last!.places : placesOf(position, layout);
    if (!still) move(shown, places, layout, pace);
    for (const [card, { element }] of pictures) {
      setAttribute(element, 'data-selected', card === selected ? '' : null);
      setAttribute(element, 'data-mark', isRemoved(places[card]) ? null : marks?.get(card));
    }
    drawTargets(shown, places, layout);
    last = { shown, layout, pace, pictures, places };
  }

  return { draw, drawing: () => last! };
}
