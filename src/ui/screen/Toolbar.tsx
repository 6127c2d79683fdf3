import type { ReactElement } from 'react';
import { screenText } from '../../text/en/screen';
import { useText } from '../useText';
import { ActionButton, DailyButton, PlaceButton, SoundButton } from './buttons';
import styles from './Toolbar.module.css';
import { useWide } from './useWide';

export function Toolbar(): ReactElement {
  const t = useText(screenText);
  const wide = useWide();
  return (
    <div className={styles.toolbar} role="group" aria-label={t.actions}>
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
