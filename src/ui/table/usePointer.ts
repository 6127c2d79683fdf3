/** Clicks, taps and drags on the table, read as picks of a card or of the stock. */
import { useEffect, type RefObject } from 'react';
import { isCard } from '../../engine/cards';
import { remove } from '../../engine/moves';
import { makeMove, pickCard, turnStock } from '../../store/play';
import { livePosition, type App } from '../../store/state';
import { useApp } from '../context';
import { startDrag, type Drag } from './drag';

/** A press that moves less than this, in pixels, is still a tap. */
const DRIFT = 28;
const DOUBLE_TAP_MS = 300;

const targetOf = (event: Event): HTMLElement | null => (event.target as Element).closest('[data-target]');
const removedCount = (app: App): number => livePosition(app.store.getState()).removed.length;

function suppressClick(end: TouchEvent): void {
  if (end.cancelable) end.preventDefault();
}

function listen(table: HTMLElement, app: App, signal: AbortSignal): void {
  let press: { down: PointerEvent; target: HTMLElement; drag: Drag | null } | null = null;
  /** The last tap or click, if it removed cards and so put another card under the pointer. */
  let removal: MouseEvent | null = null;
  let dragged = false;

  function activate(target: HTMLElement, event: MouseEvent, secondHalf: boolean): void {
    const name = target.dataset.target!;
    const before = removedCount(app);
    if (!isCard(name)) turnStock(app);
    else if (!(secondHalf && removal)) pickCard(app, name);
    removal = removedCount(app) > before ? event : null;
  }

  function down(event: PointerEvent): void {
    const target = targetOf(event);
    dragged = false;
    if (!target || event.button !== 0) return;
    press?.drag?.cancel();
    press = { down: event, target, drag: null };
    // A tap is taken when the finger lifts, so the click that would follow, on whatever is there by then, is not.
    if (event.pointerType === 'touch') target.addEventListener('touchend', suppressClick, { once: true });
  }

  const distance = (a: MouseEvent, b: MouseEvent): number =>
    Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

  function move(event: PointerEvent): void {
    if (press?.down.pointerId !== event.pointerId) return;
    if (!press.drag && distance(event, press.down) > DRIFT / 3) press.drag = startDrag(press.target, app);
    press.drag?.moveBy(event.clientX - press.down.clientX, event.clientY - press.down.clientY);
  }

  function up(event: PointerEvent): void {
    if (press?.down.pointerId !== event.pointerId) return;
    const { down: start, target, drag } = press;
    press = null;
    const tapped = event.type === 'pointerup' && distance(event, start) <= DRIFT;
    const pair = !tapped && event.type === 'pointerup' ? drag?.drop() : null;
    if (pair) makeMove(app, remove(...pair));
    else drag?.cancel();
    // A mouse's click follows, with its count, unless the press left the target or became a drag.
    dragged = !tapped || targetOf(event) !== target;
    if (tapped && (event.pointerType === 'touch' || dragged)) {
      activate(
        target,
        event,
        !!removal && start.timeStamp - removal.timeStamp < DOUBLE_TAP_MS && distance(event, removal) <= DRIFT,
      );
      dragged = true;
    }
  }

  function click(event: MouseEvent): void {
    const target = targetOf(event);
    // Keys and assistive tools click with a count of 0.
    if (target && (event.detail === 0 || !dragged))
      activate(target, event, event.detail > 0 && event.detail % 2 === 0);
    dragged = false;
  }

  table.addEventListener('pointerdown', down, { signal });
  table.addEventListener('click', click, { signal });
  // The mouse leaves focus alone, so that Space afterwards draws no focus ring on a card.
  table.addEventListener('mousedown', (event) => event.preventDefault(), { signal });
  addEventListener('pointermove', move, { signal });
  addEventListener('pointerup', up, { signal });
  addEventListener('pointercancel', up, { signal });
}

export function usePointer(table: RefObject<HTMLElement | null>): void {
  const app = useApp();
  useEffect(() => {
    const stop = new AbortController();
    listen(table.current!, app, stop.signal);
    return () => stop.abort();
  }, [app, table]);
}
