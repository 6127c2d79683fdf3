/**
 * Lets the browser's Back close what lies over the table. However many layers are open, they share one
 * extra entry of history, which is taken off again when the last is closed some other way.
 */
import { useEffect, useEffectEvent } from 'react';

const layers: (() => void)[] = [];
/** `history.back()` answers later, and until then nothing may be pushed. */
let leaving = false;

const onOwnEntry = (): boolean => (history.state as { layer?: boolean } | null)?.layer === true;
/** Kept here as well, since the address and its state are replaced as games are opened. */
let pushed = false;

function settle(): void {
  if (leaving || pushed === layers.length > 0) return;
  pushed = !pushed;
  leaving = !pushed;
  if (leaving) history.back();
  // After a reload with a dialog open, the entry is still there.
  else if (!onOwnEntry()) history.pushState({ ...history.state, layer: true }, '');
}

function popped(): void {
  if (onOwnEntry()) history.replaceState({ ...history.state, layer: false }, '');
  if (!leaving) layers.at(-1)?.();
  leaving = pushed = false;
  setTimeout(settle);
}

export function useBack(close: () => void): void {
  const latest = useEffectEvent(close);
  useEffect(() => {
    const layer = (): void => latest();
    layers.push(layer);
    addEventListener('popstate', popped);
    settle();
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      // One layer often gives way to another.
      setTimeout(settle);
    };
  }, []);
}
