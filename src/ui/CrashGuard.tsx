import { t } from '@lingui/core/macro';
import { Component, type ReactNode } from 'react';
import { newDeal } from '../store/game/open';
import { setOverlay, closeOverlays } from '../store/update';
import type { App } from '../store/state';
import { Button } from './common/Button';
import styles from './Screen.module.css';

interface Props {
  readonly app: App;
  readonly children: ReactNode;
}

/** The game lives in the store and in storage, so a fault in drawing it loses nothing. */
export class CrashGuard extends Component<Props, { crashed: boolean }> {
  state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  componentDidCatch(): void {
    setOverlay(this.props.app, { visible: false });
  }

  carryOn(first?: (app: App) => void): void {
    first?.(this.props.app);
    closeOverlays(this.props.app);
    this.setState({ crashed: false });
  }

  render(): ReactNode {
    if (!this.state.crashed) return this.props.children;
    return (
      <main className={styles.crash}>
        <h1>{t`Something went wrong`}</h1>
        <p role="alert">{t`The table could not be drawn. Your game and statistics are safe.`}</p>
        <Button primary onClick={() => this.carryOn()}>
          {t`Carry on`}
        </Button>
        <Button onClick={() => this.carryOn(newDeal)}>{t`New deal`}</Button>
      </main>
    );
  }
}
