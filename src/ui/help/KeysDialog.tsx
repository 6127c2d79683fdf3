import type { ReactElement } from 'react';
import { openDialog } from '../../store/page/overlay';
import { keysText } from '../../text/en/keys';
import { Dialog } from '../common/Dialog';
import { useApp } from '../context';
import { useText } from '../useText';
import styles from './Help.module.css';

export function KeyList(): ReactElement {
  const t = useText(keysText);
  return (
    <>
      <dl className={styles.pairs}>
        {t.list.map(({ key, action }) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p>{t.note}</p>
    </>
  );
}

export function KeysDialog(): ReactElement {
  const app = useApp();
  return (
    <Dialog title={useText(keysText).title} size="narrow" onClose={() => openDialog(app, null)}>
      <KeyList />
    </Dialog>
  );
}
