import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { openDialog } from '../../store/update';
import { Dialog } from '../common/Dialog';
import { useApp } from '../context';
import { CommandButton } from './CommandButton';
import styles from './Menu.module.css';

const TILES = [
  'continue',
  'journey',
  'stats',
  'review',
  'deal',
  'solve',
  'sound',
  'settings',
  'help',
] as const;

export function Menu(): ReactElement {
  const app = useApp();
  const close = (): void => openDialog(app, null);
  return (
    <Dialog title={t`More`} size="narrow">
      <div className={styles.menu}>
        {TILES.map((name) => (
          <CommandButton key={name} name={name} />
        ))}
      </div>
      <div className={styles.menu} data-actions>
        <CommandButton name="restart" after={close} />
        <CommandButton name="redo" after={close} />
      </div>
    </Dialog>
  );
}
