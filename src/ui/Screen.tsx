import { startTransition, useEffect, useState, type ReactElement } from 'react';
import { outcomeNow } from '../progress/attempt';
import { closeOverlays } from '../store/update';
import { Late, lazyPart } from './common/Late';
import { useBack } from './common/useBack';
import { useApp, useSelect } from './context';
import styles from './Screen.module.css';
import { Aside } from './screen/Aside';
import { Header } from './screen/Header';
import messageStyles from './screen/Messages.module.css';
import { LoadFailureMessage } from './screen/MessageView';
import { Toolbar } from './screen/Toolbar';
import { Table } from './table/Table';
import { useKeys } from './useKeys';
import { useTheme } from './useTheme';

const Messages = lazyPart(() => import('./afterFirstPaint').then((file) => file.Messages));
const Overlays = lazyPart(() => import('./screen/Overlays').then((file) => file.Overlays));

/** By then the first frames are drawn. Loaded before they are wanted, the overlays open at once. */
const OVERLAYS_MS = 500;

/** From that long after the first paint. As a transition, so that a part shows the moment that its file is here. */
function useTrueAfter(ms: number): boolean {
  const { platform } = useApp();
  const [isTime, setTime] = useState(false);
  useEffect(() => {
    platform.afterPaint(() => setTimeout(() => startTransition(() => setTime(true)), ms));
  }, [platform, ms]);
  return isTime;
}

/** Back must work while a dialog's file is still on its way, too. */
function BackCloses(): null {
  const app = useApp();
  useBack(() => closeOverlays(app));
  return null;
}

export function Screen(): ReactElement {
  useTheme();
  useKeys();
  const viewing = useSelect((state) => state.viewer !== null);
  const outcome = useSelect((state) => outcomeNow(state.attempt));
  const [painted, hasOverlays] = [useTrueAfter(0), useTrueAfter(OVERLAYS_MS)];
  const dialog = useSelect((state) => state.dialog);
  const panel = viewing ? 'viewer' : outcome === 'playing' ? undefined : outcome;
  return (
    <main className={styles.screen} data-panel={panel}>
      <div className={styles.cloth} data-painted={painted || undefined} />
      <Header />
      <Aside painted={painted} roomy={!panel || panel === 'won'} />
      <div className={messageStyles.strip} role="status">
        <Late failed={<LoadFailureMessage />}>{painted && <Messages />}</Late>
      </div>
      <div className={styles.table}>
        <Table painted={painted} />
      </div>
      <Late wanted={dialog ?? panel} fallback={dialog && <BackCloses />}>
        {(hasOverlays || dialog || panel) && <Overlays panel={panel} dialog={dialog} />}
      </Late>
      {!viewing && <Toolbar />}
      <div id="announcer" className="unseen" aria-live="polite" />
    </main>
  );
}
