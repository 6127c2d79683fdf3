/** The buttons that stand in the toolbar or the header where there is room, and otherwise behind More. */
import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import type { MouseEvent, ReactElement } from 'react';
import { outcomeNow } from '../../progress/attempt';
import { canRedo, canUndo } from '../../play/history';
import { askHint, costsStars } from '../../store/coach/facts';
import { isTodayPlayed } from '../../store/game/daily';
import { newDeal } from '../../store/game/open';
import { openDialog, toggleSound } from '../../store/update';
import { redo, restart, undo } from '../../store/game/moves';
import type { App, State } from '../../store/state';
import { i18n } from '../../text/language';
import { Button } from '../common/Button';
import { Icon, type IconName } from '../common/Icon';
import { useApp, useSelect, useSetting } from '../context';
import styles from './Toolbar.module.css';

interface Action {
  readonly label: MessageDescriptor;
  readonly icon: IconName;
  readonly key?: string;
  readonly run: (app: App) => void;
  readonly can: (state: State) => boolean;
}

/** Five labels share the width of a phone: about nine letters each. */
const ACTIONS = {
  newDeal: { label: msg`New deal`, icon: 'deal', key: 'N', run: newDeal, can: () => true },
  restart: {
    label: msg`Restart`,
    icon: 'restart',
    run: restart,
    can: ({ attempt }) => attempt.history.cursor > 0,
  },
  undo: {
    label: msg`Undo`,
    icon: 'undo',
    key: 'U',
    run: undo,
    can: ({ attempt }) => canUndo(attempt.history),
  },
  redo: {
    label: msg`Redo`,
    icon: 'redo',
    key: 'R',
    run: redo,
    can: ({ attempt }) => canRedo(attempt.history),
  },
  hint: {
    label: msg`Hint`,
    icon: 'hint',
    key: 'H',
    run: askHint,
    can: ({ attempt }) => outcomeNow(attempt) === 'playing',
  },
} satisfies Record<string, Action>;

export function ActionButton({
  name,
  after,
}: {
  name: keyof typeof ACTIONS;
  after?: () => void;
}): ReactElement {
  const app = useApp();
  const { label, icon, key, run, can }: Action = ACTIONS[name];
  const enabled = useSelect(can);
  const costs = useSelect((state) => name === 'hint' && enabled && costsStars(state));
  function act({ detail, currentTarget }: MouseEvent<HTMLElement>): void {
    // Clicked, it would keep the focus unseen, and an Enter much later would act again.
    if (detail > 0) currentTarget.blur();
    run(app);
    after?.();
  }
  return (
    <Button
      look="tool"
      icon={icon}
      aria-keyshortcuts={key}
      title={costs ? t`With a hint, a win earns one star` : undefined}
      disabled={!enabled}
      onClick={act}
    >
      <span>{i18n._(label)}</span>
      {costs && (
        <span className={styles.costs} aria-hidden="true">
          <Icon name="star" filled />
        </span>
      )}
    </Button>
  );
}

export function SoundButton(): ReactElement {
  const app = useApp();
  const on = useSetting('sound');
  return (
    <Button
      look="tool"
      icon={on ? 'sound' : 'muted'}
      aria-keyshortcuts="M"
      aria-pressed={on}
      onClick={() => toggleSound(app)}
    >
      {t`Sound`}
    </Button>
  );
}

const PLACES = {
  menu: { label: msg`More`, icon: 'menu' },
  continue: { label: msg`Continue`, icon: 'continue' },
  daily: { label: msg`Daily`, icon: 'daily' },
  puzzles: { label: msg`Puzzles`, icon: 'puzzle' },
  stats: { label: msg`Stats`, icon: 'stats' },
  deal: { label: msg`This deal`, icon: 'share' },
  settings: { label: msg`Settings`, icon: 'settings' },
  help: { label: msg`Help`, icon: 'help' },
} as const;

export function PlaceButton({ place, note }: { place: keyof typeof PLACES; note?: string }): ReactElement {
  const app = useApp();
  return (
    <Button
      look="tool"
      icon={PLACES[place].icon}
      title={note}
      aria-haspopup="dialog"
      onClick={() => openDialog(app, place)}
    >
      {i18n._(PLACES[place].label)}
      {note && <i className={styles.waits} />}
    </Button>
  );
}

export function DailyButton(): ReactElement {
  const played = useSelect(isTodayPlayed);
  return <PlaceButton place="daily" note={played ? undefined : t`Today’s challenge is still to be played`} />;
}
