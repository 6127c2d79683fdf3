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

interface Props {
  /** What the player is waiting for, if anything. After a failure nothing is drawn until that is something else. */
  readonly wanted?: unknown;
  readonly fallback?: ReactNode;
  /** Drawn in place of a part that did not come. */
  readonly failed?: ReactNode;
  readonly children: ReactNode;
}

interface Caught {
  readonly error: unknown;
  readonly wanted: unknown;
}

/** The boundary round the parts that load late. One that does not come gives a message, and play goes on. */
export class Late extends Component<Props, Caught> {
  static contextType = AppContext;
  state: Caught = { error: null, wanted: this.props.wanted };

  static getDerivedStateFromProps({ wanted }: Props, state: Caught): Caught | null {
    return wanted === state.wanted ? null : { error: wanted ? null : state.error, wanted };
  }

  static getDerivedStateFromError(error: unknown): Partial<Caught> {
    return { error };
  }

  componentDidCatch(error: unknown): void {
    if (error instanceof LoadFailure) reportLoadFailure(this.context as App);
  }

  render(): ReactNode {
    const { error } = this.state;
    if (error && !(error instanceof LoadFailure)) throw error;
    return error ? (
      this.props.failed
    ) : (
      <Suspense fallback={this.props.fallback}>{this.props.children}</Suspense>
    );
  }
}
