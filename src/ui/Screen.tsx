import { useEffect, useState, type ReactElement } from 'react';
import { outcomeNow } from '../progress/attempt';
import { closeOverlays } from '../store/update';
import { Late, lazyPart } from './common/Late';
import { useBack } from './common/useBack';
import { useApp, useSelect } from './context';
import styles from './Screen.module.css';
import { Aside } from './screen/Aside';
import { Header } from './screen/Header';
import { Messages } from './screen/Messages';
import { Toolbar } from './screen/Toolbar';
import { Table } from './table/Table';
import { useKeys } from './useKeys';
import { useTheme } from './useTheme';

const Overlays = lazyPart(() => import('./screen/Overlays').then((file) => file.Overlays));

/** By then the first frames are drawn. Loaded before they are wanted, the overlays open at once. */
const OVERLAYS_MS = 500;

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
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), OVERLAYS_MS);
    return () => clearTimeout(timer);
  }, []);
  const dialog = useSelect((state) => state.dialog);
  const panel = viewing ? 'viewer' : outcome === 'playing' ? undefined : outcome;
  return (
    <main className={styles.screen} data-panel={panel}>
      <div className={`felt ${styles.cloth}`} />
      <Header />
      <Aside roomy={!panel || panel === 'won'} />
      <Messages />
      <div className={styles.table}>
        <Table />
      </div>
      <Late wanted={dialog ?? panel} fallback={dialog && <BackCloses />}>
        {(settled || dialog || panel) && <Overlays panel={panel} dialog={dialog} />}
      </Late>
      {!viewing && <Toolbar />}
      <div id="announcer" className="unseen" aria-live="polite" />
    </main>
  );
}
