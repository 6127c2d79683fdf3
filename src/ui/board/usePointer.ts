/**
 * Presses, drags and swipes on a board. A card answers when it is pressed, so a second finger need not
 * wait for the first. Only putting a card down waits for the release, since that press may start a drag.
 */
import { useEffect, useEffectEvent, type RefObject } from 'react';
import { isCard, type Card } from '../../engine/cards';
import { removals } from '../../engine/outcome';
import { hold, slideHome } from './motion';
import type { Point } from './layout';
import type { Scene } from './scene';

export interface Handlers {
  /** Any face-up card, free or not. */
  onPick(card: Card): void;
  onStock(): void;
  /** A card was dragged onto one that it can leave with. */
  onPair(cards: Card[]): void;
}

interface Now {
  readonly scene: Scene;
  readonly selected: Card | null;
  readonly pace: number;
  readonly handlers: Handlers | undefined;
}

/** In pixels: a press that moves less than this is still a tap. */
const DRIFT = 28;

const targetOf = (event: Event): HTMLElement | null => (event.target as Element).closest('[data-target]');

/** The partner that lies most nearly under a card let go at this point. */
function partnerAt({ position, layout, cards }: Scene, card: Card, { x, y }: Point): Card[] | undefined {
  const distance = (pair: Card[]): number => {
    const other = cards.get(pair.find((each) => each !== card)!)!;
    return Math.hypot((other.x - x) / layout.cardWidth, (other.y - y) / layout.cardHeight) / other.scale;
  };
  return removals(position)
    .filter((pair) => pair.length > 1 && pair.includes(card) && distance(pair) < 0.85)
    .sort((a, b) => distance(a) - distance(b))[0];
}

function listen(board: HTMLElement, now: () => Now, signal: AbortSignal): void {
  let pointer: PointerEvent | null = null;
  /** Whether the click to come belongs to a press that has been answered. */
  let answered = false;
  let held: { down: PointerEvent; card: Card; button: HTMLElement; again: boolean; dragged: boolean } | null =
    null;
  const pictureOf = (button: HTMLElement): HTMLElement => button.previousElementSibling as HTMLElement;

  function activate(button: HTMLElement): void {
    const name = button.dataset.target!;
    if (isCard(name)) now().handlers?.onPick(name);
    else now().handlers?.onStock();
  }

  function letGo(): void {
    const picture = held?.dragged && board.querySelector<HTMLElement>('[data-dragging] > *');
    if (picture) {
      picture.parentElement!.removeAttribute('data-dragging');
      const place = now().scene.cards.get(held!.card)!;
      slideHome(picture, place, now().pace);
    }
    held = null;
  }

  function press(event: MouseEvent): void {
    const button = targetOf(event);
    if (!button || !pointer || event.button !== 0 || !now().handlers) return;
    answered = true;
    letGo();
    const card = button.dataset.target!;
    const again = card === now().selected;
    if (isCard(card) && !button.hasAttribute('aria-disabled'))
      held = { down: pointer, card, button, again, dragged: false };
    if (!again) activate(button);
  }

  function withoutClick(end: TouchEvent): void {
    if (end.cancelable) end.preventDefault();
    answered = !end.defaultPrevented;
  }

  const moved = ({ clientX, clientY }: PointerEvent, down: PointerEvent): Point => ({
    x: clientX - down.clientX,
    y: clientY - down.clientY,
  });

  function move(event: PointerEvent): void {
    if (held?.down.pointerId !== event.pointerId || !held.button.isConnected) return;
    const by = moved(event, held.down);
    if (!held.dragged && Math.hypot(by.x, by.y) < DRIFT / 3) return;
    held.dragged = true;
    held.button.parentElement!.toggleAttribute('data-dragging', true);
    hold(pictureOf(held.button), now().scene.cards.get(held.card)!.scale, by);
  }

  function release(event: PointerEvent): void {
    if (held?.down.pointerId !== event.pointerId) return;
    const { card, button, again, down } = held;
    const { scene, handlers } = now();
    const by = moved(event, down);
    letGo();
    if (event.type === 'pointercancel' || !button.isConnected) return;
    if (Math.hypot(by.x, by.y) <= DRIFT) return again ? activate(button) : undefined;
    const place = scene.cards.get(card)!;
    const pair = partnerAt(scene, card, { x: place.x + by.x, y: place.y + by.y });
    if (pair) handlers?.onPair(pair);
    else if (place.zone === 'stockTop' && by.x > 2 * Math.abs(by.y)) handlers?.onStock();
  }

  const on = <K extends keyof HTMLElementEventMap>(
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ): void => board.addEventListener(type, listener, { signal });

  on('pointerdown', (event) => {
    pointer = event;
    answered = false;
    if (event.pointerType === 'mouse') return;
    // No click may follow a touch, for it would land on whatever is there by then.
    targetOf(event)?.addEventListener('touchend', withoutClick, { once: true });
    press(event);
  });
  // Only this event of a mouse's press says whether it is half of a double click, which the tap guard needs.
  on('mousedown', (event) => {
    // Focus stays where it was, so that Space afterwards draws no ring on a card.
    event.preventDefault();
    if (pointer?.pointerType === 'mouse') press(event);
  });
  // Keys click without a press. Assistive tools may or may not press first.
  on('click', (event) => {
    const button = targetOf(event);
    if (button && !(answered && (event.detail > 0 || targetOf(pointer!) === button))) activate(button);
  });
  for (const type of ['click', 'keydown']) addEventListener(type, () => (answered = false), { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', release, { signal });
  addEventListener('pointercancel', release, { signal });
}

export function usePointer(board: RefObject<HTMLElement | null>, now: Now): void {
  const latest = useEffectEvent(() => now);
  useEffect(() => {
    const stop = new AbortController();
    listen(board.current!, () => latest(), stop.signal);
    return () => stop.abort();
  }, [board]);
}
