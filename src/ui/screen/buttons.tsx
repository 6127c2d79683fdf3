/** The buttons that stand in the toolbar or the header where there is room, and otherwise behind More. */
import type { ReactElement } from 'react';
import { outcomeNow } from '../../progress/attempt';
import { canRedo, canUndo } from '../../play/history';
import { askHint } from '../../store/coach/door';
import { isTodayPlayed } from '../../store/game/daily';
import { newDeal } from '../../store/game/open';
import { openDialog } from '../../store/page/overlay';
import { redo, restart, undo } from '../../store/game/moves';
import { toggleSound } from '../../store/page/settings';
import type { App, State } from '../../store/state';
import { screenText } from '../../text/en/screen';
import { Button } from '../common/Button';
import type { IconName } from '../common/Icon';
import { useApp, useSelect, useSetting } from '../context';
import { useText } from '../useText';
import styles from './Toolbar.module.css';

interface Action {
  readonly icon: IconName;
  readonly key?: string;
  readonly run: (app: App) => void;
  readonly can: (state: State) => boolean;
}

const ACTIONS = {
  newDeal: { icon: 'deal', key: 'N', run: newDeal, can: () => true },
  restart: { icon: 'restart', run: restart, can: ({ attempt }) => attempt.history.cursor > 0 },
  undo: { icon: 'undo', key: 'U', run: undo, can: ({ attempt }) => canUndo(attempt.history) },
  redo: { icon: 'redo', key: 'R', run: redo, can: ({ attempt }) => canRedo(attempt.history) },
  hint: { icon: 'hint', key: 'H', run: askHint, can: ({ attempt }) => outcomeNow(attempt) === 'playing' },
} satisfies Record<string, Action>;

export function ActionButton({
  name,
  after,
}: {
  name: keyof typeof ACTIONS;
  after?: () => void;
}): ReactElement {
  const app = useApp();
  const t = useText(screenText);
  const { icon, key, run, can }: Action = ACTIONS[name];
  const enabled = useSelect(can);
  function act(): void {
    run(app);
    after?.();
  }
  return (
    <Button look="tool" icon={icon} aria-keyshortcuts={key} disabled={!enabled} onClick={act}>
      {t[name]}
    </Button>
  );
}

export function SoundButton(): ReactElement {
  const app = useApp();
  const t = useText(screenText);
  const on = useSetting('sound');
  return (
    <Button
      look="tool"
      icon={on ? 'sound' : 'muted'}
      aria-keyshortcuts="M"
      aria-pressed={on}
      onClick={() => toggleSound(app)}
    >
      {t.sound}
    </Button>
  );
}

const ICONS = {
  menu: 'menu',
  continue: 'continue',
  daily: 'daily',
  puzzles: 'puzzle',
  stats: 'stats',
  deal: 'share',
  own: 'own',
  settings: 'settings',
  help: 'help',
} as const;

export function PlaceButton({ place, note }: { place: keyof typeof ICONS; note?: string }): ReactElement {
  const app = useApp();
  const t = useText(screenText);
  return (
    <Button
      look="tool"
      icon={ICONS[place]}
      title={note}
      aria-haspopup="dialog"
      onClick={() => openDialog(app, place)}
    >
      {t.places[place]}
      {note && <i className={styles.waits} />}
    </Button>
  );
}

export function DailyButton(): ReactElement {
  const t = useText(screenText);
  const played = useSelect(isTodayPlayed);
  return <PlaceButton place="daily" note={played ? undefined : t.dailyWaits} />;
}
