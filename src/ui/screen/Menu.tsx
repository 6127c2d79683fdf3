import { t } from '@lingui/core/macro';
import { useId, type ReactElement } from 'react';
import { openDialog } from '../../store/update';
import { Dialog } from '../common/Dialog';
import { useApp } from '../context';
import { CommandButton } from './CommandButton';
import styles from './Menu.module.css';

const PLACES = ['continue', 'puzzles', 'stats', 'deal', 'settings', 'help'] as const;

export function Menu(): ReactElement {
  const app = useApp();
  const id = useId();
  const close = (): void => openDialog(app, null);
  return (
    <Dialog title={t`More`} size="narrow">
      <div className={styles.menu}>
        {PLACES.map((place) => (
          <CommandButton key={place} name={place} />
        ))}
        <CommandButton name="solve" data-wide aria-describedby={id}>
          <small
            id={id}
            aria-hidden="true"
          >{t`Stuck in Microsoft Solitaire Collection or another app?`}</small>
        </CommandButton>
      </div>
      <div className={styles.menu} data-actions>
        <CommandButton name="restart" after={close} />
        <CommandButton name="redo" after={close} />
        <CommandButton name="sound" />
      </div>
    </Dialog>
  );
}
