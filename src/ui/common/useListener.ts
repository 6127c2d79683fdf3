import { useEffect, useEffectEvent } from 'react';

/** Listens on the window for as long as the component is drawn. */
export function useListener<K extends keyof WindowEventMap>(
  type: K,
  listener: (event: WindowEventMap[K]) => void,
): void {
  const latest = useEffectEvent(listener);
  useEffect(() => {
    addEventListener(type, latest);
    return () => removeEventListener(type, latest);
  }, [type]);
}
