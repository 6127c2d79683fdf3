import { useEffect, type ComponentType, type ReactElement } from 'react';
import { create } from 'zustand';
import { withLate } from '../store/page/late';
import type { App } from '../store/state';
import { useApp } from './context';

export interface LateComponent<Props> {
  (props: Props): ReactElement | null;
  /** Fetches it before it is wanted. A failure is reported only once it is. */
  preload(app: App): void;
}

/** A component whose file loads when it is first drawn. Until then it draws nothing. */
export function late<Props extends object>(load: () => Promise<ComponentType<Props>>): LateComponent<Props> {
  const useLoaded = create<{ Loaded?: ComponentType<Props> }>(() => ({}));
  const keep = (Loaded: ComponentType<Props>): void => useLoaded.setState({ Loaded });

  function Late(props: Props): ReactElement | null {
    const app = useApp();
    const { Loaded } = useLoaded();
    useEffect(() => {
      if (!Loaded) void withLate(app, load, keep);
    }, [app, Loaded]);
    return Loaded ? <Loaded {...props} /> : null;
  }

  const preload = (app: App): void => void app.platform.load(load).then(keep, () => undefined);
  return Object.assign(Late, { preload });
}
