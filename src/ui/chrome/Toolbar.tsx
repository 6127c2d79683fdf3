import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { outcomeNow } from '../../progress/attempt';
import { canRedo, canUndo } from '../../progress/history';
import { askHint } from '../../store/coach';
import { newDeal } from '../../store/open';
import { redo, restart, undo } from '../../store/play';
import { openDialog } from '../../store/overlay';
import { toggleSound } from '../../store/settings';
import { useApp, useSelect, useSetting } from '../context';
import { Button } from './Button';
import styles from './Chrome.module.css';

export function Toolbar(): ReactElement {
  const app = useApp();
  const sound = useSetting('sound');
  const can = useSelect(
    useShallow(({ attempt }) => ({
      undo: canUndo(attempt.history),
      redo: canRedo(attempt.history),
      restart: attempt.history.cursor > 0,
      hint: outcomeNow(attempt) === 'playing',
    })),
  );
  return (
    <div className={styles.toolbar} role="group" aria-label="Actions">
      <Button look="tool" icon="deal" aria-keyshortcuts="N" onClick={() => newDeal(app)}>
        New deal
      </Button>
      <Button look="tool" icon="restart" disabled={!can.restart} onClick={() => restart(app)}>
        Restart
      </Button>
      <Button look="tool" icon="undo" aria-keyshortcuts="U" disabled={!can.undo} onClick={() => undo(app)}>
        Undo
      </Button>
      <Button look="tool" icon="redo" aria-keyshortcuts="R" disabled={!can.redo} onClick={() => redo(app)}>
        Redo
      </Button>
      <Button look="tool" icon="hint" aria-keyshortcuts="H" disabled={!can.hint} onClick={() => askHint(app)}>
        Hint
      </Button>
      <Button
        look="tool"
        icon={sound ? 'sound' : 'muted'}
        aria-keyshortcuts="M"
        aria-pressed={sound}
        onClick={() => toggleSound(app)}
      >
        Sound
      </Button>
      <Button
        look="tool"
        icon="menu"
        data-more
        aria-haspopup="dialog"
        onClick={() => openDialog(app, 'menu')}
      >
        More
      </Button>
    </div>
  );
}
