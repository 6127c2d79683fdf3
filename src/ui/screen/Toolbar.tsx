import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useWide } from '../common/useMedia';
import { CommandButton } from './CommandButton';
import styles from './Toolbar.module.css';

const WIDE = ['newDeal', 'restart', 'undo', 'redo', 'hint', 'sound', 'menu'] as const;
const NARROW = ['newDeal', 'daily', 'undo', 'hint', 'menu'] as const;

export function Toolbar(): ReactElement {
  return (
    <div className={styles.toolbar} role="group" aria-label={t`Actions`}>
      {(useWide() ? WIDE : NARROW).map((name) => (
        <CommandButton key={name} name={name} />
      ))}
    </div>
  );
}
