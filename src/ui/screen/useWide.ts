import { useSyncExternalStore } from 'react';

/** The style sheets have the same breakpoint. */
const WIDE = '(min-width: 900px) and (min-height: 521px)';

let query: MediaQueryList | undefined;
const wide = (): MediaQueryList => (query ??= matchMedia(WIDE));

function subscribe(changed: () => void): () => void {
  wide().addEventListener('change', changed);
  return () => wide().removeEventListener('change', changed);
}

/** Whether there is room for every button, so that none waits behind More. */
export const useWide = (): boolean => useSyncExternalStore(subscribe, () => wide().matches);
