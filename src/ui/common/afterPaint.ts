/**
 * An input moves the cards at once, straight from the store. What React draws (figures, buttons,
 * messages) is held back until that frame has been painted, and is there by the next.
 */
import { useCallback, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import type { StoreApi } from 'zustand/vanilla';

/** A tab that is hidden meanwhile gets no frame. */
const NO_FRAME_MS = 200;

/** While an input waits for its paint: the work that has been put off. */
let waiting: Set<() => void> | null = null;

function hold({ target }: Event): void {
  // A form control must be told its value at once, or it would spring back.
  if (waiting || (target instanceof Element && target.closest('dialog, input'))) return;
  const held = (waiting = new Set());
  function release(): void {
    if (waiting !== held) return;
    waiting = null;
    flushSync(() => held.forEach((work) => work()));
  }
  setTimeout(release, NO_FRAME_MS);
  requestAnimationFrame(() => {
    setTimeout(release);
    requestAnimationFrame(release);
  });
}

export function putCardsFirst(): void {
  for (const type of ['pointerdown', 'pointerup', 'keydown']) addEventListener(type, hold, true);
}

/** At once, unless an input is waiting for its paint. Work that is asked for twice meanwhile is done once. */
export const afterInput = (work: () => void): void => void (waiting ? waiting.add(work) : work());

/** As Zustand's `useStore`, but never in the frame of an input. */
export function useAfterPaint<State, T>(store: StoreApi<State>, select: (state: State) => T): T {
  const subscribe = useCallback((changed: () => void) => store.subscribe(() => afterInput(changed)), [store]);
  return useSyncExternalStore(subscribe, () => select(store.getState()));
}
