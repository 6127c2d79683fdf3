import type { ReactElement } from 'react';
import { outcomeNow } from '../progress/attempt';
import { useSelect } from './context';
import styles from './Screen.module.css';
import { Aside } from './screen/Aside';
import { Header } from './screen/Header';
import { Messages } from './screen/Messages';
import { Dialogs, EndPanel, ViewerPanel } from './screen/overlays';
import { Toolbar } from './screen/Toolbar';
import { Table } from './table/Table';
import { useKeys } from './useKeys';
import { useTheme } from './useTheme';

export function Screen(): ReactElement {
  useTheme();
  useKeys();
  const viewing = useSelect((state) => state.viewer !== null);
  const outcome = useSelect((state) => outcomeNow(state.attempt));
  const id = useSelect((state) => state.attempt.id);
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
      {viewing ? <ViewerPanel /> : panel && <EndPanel key={id} won={panel === 'won'} />}
      {!viewing && <Toolbar />}
      {dialog && <Dialogs name={dialog} />}
      <div id="announcer" className="unseen" aria-live="polite" />
    </main>
  );
}
