/**
 * Lets the browser's Back close what lies over the table. Each layer has an entry of history, pushed as it opens:
 * Chromium takes an entry pushed after Back, with no gesture between, for a trap, and skips the whole page.
 */
import { useEffect, useEffectEvent } from 'react';

const layers: (() => void)[] = [];
/** `history.go` answers later, and until then nothing may be pushed. */
let leaving = false;

/** How many layers the present entry stands for. It outlives a reload, and the next layer then reuses it. */
const depth = (): number => Number((history.state as { layer?: number } | null)?.layer ?? 0);

function matchHistory(): void {
  if (leaving) return;
  leaving = depth() > layers.length;
  if (leaving) return history.go(layers.length - depth());
  for (let layer = depth() + 1; layer <= layers.length; layer++)
    history.pushState({ ...history.state, layer }, '');
}

function popped(): void {
  if (!leaving) for (const close of layers.slice(depth()).reverse()) close();
  leaving = false;
  setTimeout(matchHistory);
}

export function useBack(close: () => void): void {
  const latest = useEffectEvent(close);
  useEffect(() => {
    const layer = (): void => latest();
    layers.push(layer);
    addEventListener('popstate', popped);
    matchHistory();
    return () => {
      layers.splice(layers.indexOf(layer), 1);
      // One layer often gives way to another, which takes over its entry.
      setTimeout(matchHistory);
    };
  }, []);
}

/** For a layer that has no component of its own. */
export function OnBack({ close }: { close: () => void }): null {
  useBack(close);
  return null;
}
