import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { openDialog } from '../../store/update';
import { Dialog } from '../common/Dialog';
import { useApp } from '../context';
import styles from './Help.module.css';

export function KeyList(): ReactElement {
  const keys = [
    { key: t({ context: 'key', message: 'Space' }), action: t`Turn the stock, or redeal` },
    { key: '← →', action: t`Go round the free cards and the stock` },
    { key: '↑ ↓', action: t`Go to the nearest one above or below` },
    { key: t({ context: 'key', message: 'Enter' }), action: t`Pick the card, or press the button` },
    { key: t({ context: 'key', message: 'Esc' }), action: t`Put the picked card down` },
    { key: 'U', action: t({ context: 'what a key does', message: 'Undo' }) },
    { key: 'R', action: t({ context: 'what a key does', message: 'Redo' }) },
    { key: 'H', action: t`Hint` },
    { key: 'N', action: t({ context: 'what a key does', message: 'New deal' }) },
    { key: 'M', action: t`Sound on or off` },
    { key: '?', action: t`This list` },
  ];
  return (
    <>
      <dl className={styles.pairs}>
        {keys.map(({ key, action }) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
      <p>{t`In a review, ← and → step, Space plays or pauses, and Esc closes. The letter keys can be turned off in Settings.`}</p>
    </>
  );
}

export function KeysDialog(): ReactElement {
  const app = useApp();
  return (
    <Dialog title={t`Keys`} size="narrow" onClose={() => openDialog(app, null)}>
      <KeyList />
    </Dialog>
  );
}
