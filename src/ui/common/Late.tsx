import { Component, Suspense, lazy, type ComponentType, type ReactNode } from 'react';
import { reportLoadFailure } from '../../store/page/late';
import type { App } from '../../store/state';
import { AppContext } from '../context';

class LoadFailure extends Error {}

/** `React.lazy`, with a failure that `Late` can tell from a fault in drawing. */
export const lazyPart = <Props,>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> =>
  lazy(() =>
    load().then(
      (part) => ({ default: part }),
      (cause: unknown) => Promise.reject(new LoadFailure('Failed to load a part of the game', { cause })),
    ),
  );

/** The boundary round a part that loads late. One that does not come gives a message, and play goes on. */
export class Late extends Component<{ fallback?: ReactNode; children: ReactNode }, { error: unknown }> {
  static contextType = AppContext;
  state = { error: null as unknown };

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  componentDidCatch(error: unknown): void {
    if (error instanceof LoadFailure) reportLoadFailure(this.context as App);
  }

  render(): ReactNode {
    const { error } = this.state;
    if (error && !(error instanceof LoadFailure)) throw error;
    return !error && <Suspense fallback={this.props.fallback}>{this.props.children}</Suspense>;
  }
}
