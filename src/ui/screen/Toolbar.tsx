import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { ActionButton, DailyButton, PlaceButton, SoundButton } from './buttons';
import styles from './Toolbar.module.css';
import { useWide } from './useWide';

export function Toolbar(): ReactElement {
  const wide = useWide();
  return (
    <div className={styles.toolbar} role="group" aria-label={t`Actions`}>
      <ActionButton name="newDeal" />
      {wide ? <ActionButton name="restart" /> : <DailyButton />}
      <ActionButton name="undo" />
      {wide && <ActionButton name="redo" />}
      <ActionButton name="hint" />
      {wide && <SoundButton />}
      <PlaceButton place="menu" />
    </div>
  );
}
