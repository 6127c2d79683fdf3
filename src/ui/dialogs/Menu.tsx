import type { ReactElement } from 'react';
import { openDialog } from '../../store/overlay';
import { Button } from '../chrome/Button';
import { PLACES } from '../chrome/places';
import { useApp } from '../context';
import styles from './Dialogs.module.css';

const ITEMS = PLACES.toSpliced(3, 0, { dialog: 'own', icon: 'own', label: 'Solve your own deal' });

export function Menu(): ReactElement {
  const app = useApp();
  return (
    <div className={styles.menu}>
      {ITEMS.map(({ dialog, icon, label }) => (
        <Button key={dialog} icon={icon} onClick={() => openDialog(app, dialog)}>
          {label}
        </Button>
      ))}
    </div>
  );
}
