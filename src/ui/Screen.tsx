import { useEffect, type ReactElement } from 'react';
import { outcomeNow } from '../progress/attempt';
import { guardTaps } from './common/tapGuard';
import { useSelect } from './context';
import styles from './Screen.module.css';
import { Announcer } from './screen/Announcer';
import { Aside } from './screen/Aside';
import { Header } from './screen/Header';
import { Messages } from './screen/Messages';
import { Dialogs, EndPanel, ViewerPanel } from './screen/Overlays';
import { Toolbar } from './screen/Toolbar';
import { Table } from './table/Table';
import { useKeys } from './useKeys';
import { useTheme } from './useTheme';

export function Screen(): ReactElement {
  useTheme();
  useKeys();
  useEffect(guardTaps, []);
  const viewing = useSelect((state) => state.viewer !== null);
  const outcome = useSelect((state) => outcomeNow(state.attempt));
  const id = useSelect((state) => state.attempt.id);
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
      <Dialogs />
      <Announcer />
    </main>
  );
}
