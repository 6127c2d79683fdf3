import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { openDialog } from '../../store/update';
import { Dialog } from '../common/Dialog';
import { useApp } from '../context';
import { ActionButton, PlaceButton, SoundButton } from './buttons';
import styles from './Menu.module.css';

const PLACES = ['continue', 'puzzles', 'own', 'stats', 'deal', 'settings', 'help'] as const;

export function Menu(): ReactElement {
  const app = useApp();
  const close = (): void => openDialog(app, null);
  return (
    <Dialog title={t`More`} size="narrow" onClose={close}>
      <div className={styles.menu}>
        {PLACES.map((place) => (
          <PlaceButton key={place} place={place} />
        ))}
      </div>
      <div className={styles.menu} data-actions>
        <ActionButton name="restart" after={close} />
        <ActionButton name="redo" after={close} />
        <SoundButton />
      </div>
    </Dialog>
  );
}
