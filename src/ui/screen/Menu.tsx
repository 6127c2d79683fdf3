import { t } from '@lingui/core/macro';
import { useId, type ReactElement } from 'react';
import { openDialog } from '../../store/update';
import { Button } from '../common/Button';
import { Dialog } from '../common/Dialog';
import { useApp } from '../context';
import { ActionButton, PlaceButton, SoundButton } from './buttons';
import styles from './Menu.module.css';

const PLACES = ['continue', 'puzzles', 'stats', 'deal', 'settings', 'help'] as const;

export function Menu(): ReactElement {
  const app = useApp();
  const id = useId();
  const close = (): void => openDialog(app, null);
  return (
    <Dialog title={t`More`} size="narrow" onClose={close}>
      <div className={styles.menu}>
        {PLACES.map((place) => (
          <PlaceButton key={place} place={place} />
        ))}
        <Button
          look="tool"
          icon="own"
          data-wide
          aria-haspopup="dialog"
          aria-describedby={id}
          onClick={() => openDialog(app, 'solve')}
        >
          <span>{t`Solve your own deal`}</span>
          <small
            id={id}
            aria-hidden="true"
          >{t`Stuck in Microsoft Solitaire Collection or another app?`}</small>
        </Button>
      </div>
      <div className={styles.menu} data-actions>
        <ActionButton name="restart" after={close} />
        <ActionButton name="redo" after={close} />
        <SoundButton />
      </div>
    </Dialog>
  );
}
