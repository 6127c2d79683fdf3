import { useEffect, type ReactElement } from 'react';
import { notify } from '../store/notices';
import { closeOverlays } from '../store/overlay';
import { Sprites } from './cards/Sprites';
import { Announcer } from './chrome/Announcer';
import { Backdrop } from './chrome/Backdrop';
import { Header } from './chrome/Header';
import { Toolbar } from './chrome/Toolbar';
import { useApp, useSelect } from './context';
import { loadExtras, useExtras } from './loadExtras';
import { Aside } from './panels/Aside';
import { EndPanel } from './panels/EndPanel';
import { Messages } from './panels/Messages';
import styles from './Screen.module.css';
import { Table } from './table/Table';
import { useKeys } from './useKeys';
import { useTheme } from './useTheme';

function Overlays(): ReactElement | null {
  const app = useApp();
  const extras = useExtras();
  const viewing = useSelect((state) => state.viewer !== null);
  const dialog = useSelect((state) => state.dialog);
  const wanted = viewing || dialog !== null;

  useEffect(() => {
    if (wanted && extras === 'loading') void loadExtras();
    if (!wanted || extras !== 'failed') return;
    closeOverlays(app);
    notify(app, { text: 'That part of the game could not be loaded. Check the connection and reload.' });
  }, [app, wanted, extras]);

  if (typeof extras === 'string') return null;
  return (
    <>
      {viewing && <extras.ViewerPanel />}
      {dialog && <extras.Dialogs name={dialog} />}
    </>
  );
}

export function Screen(): ReactElement {
  useTheme();
  useKeys();
  const viewing = useSelect((state) => state.viewer !== null);
  return (
    <main className={styles.screen} data-viewing={viewing || undefined}>
      <Backdrop />
      <Sprites />
      <Header />
      <Aside />
      <Messages />
      <Table />
      {!viewing && <EndPanel />}
      {!viewing && <Toolbar />}
      <Overlays />
      <Announcer />
    </main>
  );
}
