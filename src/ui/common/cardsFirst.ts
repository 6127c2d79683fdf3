/**
 * An input moves the cards at once, straight from the store, and all that React draws follows after that
 * paint. If the next input comes sooner, React catches up first, so no input meets a page that is out of date.
 */
import { useCallback, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import type { StoreApi } from 'zustand/vanilla';
import { afterInput, noteInput, runWaiting } from '../../platform/afterPaint';

/** The last input for which React had to catch up. */
let early: Event | null = null;

function catchUp(event: Event): void {
  if (flushSync(runWaiting)) early = event;
}

function hold({ target }: Event): void {
  // A form control must be told its value at once, or it would spring back.
  if (!(target instanceof Element && target.closest('dialog, input'))) noteInput();
}

export function putCardsFirst(): void {
  addEventListener('keydown', catchUp, true);
  addEventListener('mousedown', catchUp, true);
  // A mouse is read at `mousedown`, which would miss an element that had gone by then.
  addEventListener('pointerdown', (event) => event.pointerType !== 'mouse' && catchUp(event), true);
  for (const type of ['pointerdown', 'pointerup', 'keydown']) addEventListener(type, hold, true);
}

/** The element that a press is on. The browser chose its target before React caught up. */
export const pressedOn = (event: MouseEvent): Element | null =>
  event === early && event.isTrusted
    ? document.elementFromPoint(event.clientX, event.clientY)
    : (event.target as Element);

/** As Zustand's `useStore`, but never in the frame of an input. */
export function useAfterPaint<State, T>(store: StoreApi<State>, select: (state: State) => T): T {
  const subscribe = useCallback((changed: () => void) => store.subscribe(() => afterInput(changed)), [store]);
  return useSyncExternalStore(subscribe, () => select(store.getState()));
}
