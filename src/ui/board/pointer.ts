/**
 * Presses, drags and swipes on a board. A press lifts a card at once, but whatever would remove it or
 * drop another waits for the release, since that press may begin a drag.
 */
import { PACK, type Card } from '../../engine/cards';
import { pressedOn } from '../common/cardsFirst';
import type { Drawing } from './draw';
import type { Point } from './layout';
import { hold, seenAt, travel } from './motion';
import type { Zone } from './places';
import type { Target, View } from './shown';

export interface Handlers {
  /** Any face-up card, free or not. */
  onPick(card: Card): void;
  /** `again`: straight after another press, as in a double tap. */
  onStock(again: boolean): void;
  onDrag(card: Card): void;
  /** On another card, on the bare cloth (null), or back on itself. */
  onDrop(card: Card, onto: Card | null): void;
}

interface Held {
  readonly down: PointerEvent;
  readonly card: Card;
  readonly zone: Zone;
  /** Whether the press has picked it already. */
  readonly picked: boolean;
  dragged: boolean;
}

/** In pixels: a press that moves less than this is still a tap. */
const DRIFT = 28;
const AGAIN_MS = 350;
/** In cards: how near a drop must be, and how much nearer a card that it can leave with seems. */
const REACH = 0.6;
const PULL = 0.3;

const targetOf = (event: MouseEvent): Target | undefined =>
  pressedOn(event)?.closest<HTMLElement>('[data-target]')?.dataset.target as Target | undefined;

const partnersOf = ({ removals }: View, card: Card): Card[] =>
  removals.flatMap((cards) => (cards.includes(card) ? cards.filter((other) => other !== card) : []));

function cardUnder({ shown, layout, places }: Drawing, card: Card, { x, y }: Point): Card | null {
  const partners = partnersOf(shown.view, card);
  const near = PACK.flatMap((other) => {
    const place = places[other];
    if (!['board', 'stockTop', 'waste'].includes(place.zone)) return [];
    const apart =
      Math.hypot((place.x - x) / layout.cardWidth, (place.y - y) / layout.cardHeight) / place.scale;
    const distance = apart - (partners.includes(other) ? PULL : 0);
    return distance < REACH ? { other, distance } : [];
  });
  return near.sort((a, b) => a.distance - b.distance)[0]?.other ?? null;
}

export function listen(board: HTMLElement, now: () => Drawing, to: Handlers, signal: AbortSignal): void {
  const held = new Map<number, Held>();
  /** The finger or mouse whose click is still to come. Keys and assistive tools click without one. */
  let pointer: PointerEvent | null = null;
  let stockAt = -Infinity;

  /** A key or another finger may have taken the card since it was pressed. */
  const isThere = ({ card, zone }: Held): boolean => now().places[card].zone === zone;

  function press(event: MouseEvent, down: PointerEvent): void {
    const card = targetOf(event);
    const { shown, places, pictures } = now();
    if (!card || event.button !== 0 || shown.locked) return;
    if (card === 'stock') {
      const again = event.timeStamp - stockAt < AGAIN_MS && (event.type !== 'mousedown' || event.detail > 1);
      stockAt = event.timeStamp;
      return to.onStock(again);
    }
    const { view, selected, end } = shown;
    if (end || !view.playable.includes(card)) return to.onPick(card);
    const picked = !selected && !view.removals.some(([first, second]) => first === card && !second);
    const { pointerId } = down;
    held.set(pointerId, { down, card, zone: places[card].zone, picked, dragged: false });
    if (picked) to.onPick(card);
    // Not if the release comes before the frame, which then has less to do.
    else
      requestAnimationFrame(() =>
        pictures.get(card)!.element.toggleAttribute('data-pressed', held.has(pointerId)),
      );
  }

  function move({ pointerId, clientX, clientY }: PointerEvent): void {
    const press = held.get(pointerId);
    if (!press) return;
    const picture = now().pictures.get(press.card)!;
    const [x, y] = [clientX - press.down.clientX, clientY - press.down.clientY];
    if (!isThere(press)) return;
    if (!press.dragged && Math.hypot(x, y) > DRIFT) {
      press.dragged = true;
      to.onDrag(press.card);
    }
    if (press.dragged || Math.hypot(x, y) > DRIFT / 3)
      hold(picture, { x: picture.place.x + x, y: picture.place.y + y });
  }

  function drop(card: Card, at: Point): void {
    const { places, layout } = now();
    const from = places[card];
    const towardsWaste = (at.x - from.x) * Math.sign(layout.stockTop.x - layout.stock.x);
    const onto = cardUnder(now(), card, at);
    const onBoard = onto && places[onto].zone === 'board';
    const swiped = from.zone === 'stockTop' && !onBoard && towardsWaste > 2 * Math.abs(at.y - from.y);
    const pairs = onto && partnersOf(now().shown.view, card).includes(onto);
    if (swiped && !pairs && onto !== card) to.onStock(false);
    else to.onDrop(card, onto);
  }

  function release(event: PointerEvent): void {
    const press = held.get(event.pointerId);
    if (!press) return;
    if (event.type === 'pointerup') move(event);
    held.delete(event.pointerId);
    const { card, picked, dragged } = press;
    const picture = now().pictures.get(card)!;
    picture.element.removeAttribute('data-pressed');
    if (isThere(press)) {
      if (event.type === 'pointercancel') to.onDrop(card, card);
      else if (dragged) drop(card, seenAt(picture));
      else if (!picked) to.onPick(card);
    }
    if (picture.trip && !picture.trip.motion) travel(picture, seenAt(picture), now());
  }

  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => board.addEventListener(type, listener, { signal });

  /** No click may follow a touch, for it would land on whatever is there by then. */
  function withoutClick(end: Event): void {
    if (end.cancelable) end.preventDefault();
    pointer = null;
  }

  on('pointerdown', (event) => {
    // No click is promised to another button, or to a finger on the bare cloth.
    pointer = event.button === 0 && (event.pointerType === 'mouse' || targetOf(event)) ? event : null;
    if (!pointer || event.pointerType === 'mouse') return;
    // On the button itself, which is still told of its touch after it has left the page.
    event.target!.addEventListener('touchend', withoutClick, { once: true });
    press(event, event);
  });
  // Only this event of a mouse's press says whether it is half of a double click.
  on('mousedown', (event) => {
    if (!targetOf(event) || (!pointer && event.button === 0)) return;
    // Focus stays where it was, so that Space afterwards draws no ring on a card.
    event.preventDefault();
    if (pointer?.pointerType === 'mouse') press(event, pointer);
  });
  on('click', (event) => {
    const target = targetOf(event);
    if (pointer || !target || now().shown.locked) return;
    if (target === 'stock') to.onStock(false);
    else to.onPick(target);
  });
  // A flick would start a fling, though nothing scrolls, and the browser would spend the next tap on stopping it.
  on('touchmove', (event) => event.touches.length === 1 && event.cancelable && event.preventDefault());
  // A held Enter would run through the stock, or take each card that focus passes to.
  on('keydown', (event) => event.key === 'Enter' && event.repeat && event.preventDefault());
  for (const type of ['click', 'contextmenu', 'pointercancel'])
    addEventListener(type, () => (pointer = null), { signal });
  // A click comes straight after the release, or not at all. WebKit sends no `mouseup` for a button that has gone.
  const forget = (): unknown => setTimeout((ended) => ended === pointer && (pointer = null), 0, pointer);
  addEventListener('mouseup', forget, { signal });
  addEventListener('pointerup', ({ pointerType }) => pointerType === 'mouse' && forget(), { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
}
