import { plural, t } from '@lingui/core/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { addDays } from '../../notation/dates';
import { HABITS, type Habit, STRENGTHS } from '../../notation/puzzles';
import { lossesInOrder } from '../../progress/records/losses';
import { isUnfinished } from '../../progress/savedAttempt';
import { starsOfDaily } from '../../progress/today';
import {
  attemptsWith,
  nextPuzzle,
  openDrill,
  openLosses,
  openPractice,
  solvedCount,
} from '../../store/coach/puzzles';
import { openDaily } from '../../store/game/links';
import type { State } from '../../store/state';
import { openDialog } from '../../store/update';
import { date as dateText } from '../../text/format';
import { habitName, habitTip, strengthName } from '../../text/puzzles';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { Stars } from '../common/Stars';
import { useApp, useSelect } from '../context';
import { AidButton } from './AidButton';
import styles from './Puzzles.module.css';

const DAYS_SHOWN = 4;

/** Laying out a puzzle takes a moment. Once it is on the table the caller is gone, so an end that it sees is a failure. */
function useOpening(): { busy: boolean; failed: boolean; open(work: () => Promise<void>): void } {
  const [status, setStatus] = useState<'busy' | 'ended'>();
  function open(work: () => Promise<void>): void {
    setStatus('busy');
    void work().then(() => setStatus('ended'));
  }
  return { busy: status === 'busy', failed: status === 'ended', open };
}

/** Whether a habit's first drill would give away a game that the player may still finish. */
function drillCosts({ progress, attempt }: State, habit: Habit | null): boolean {
  const [own] = openLosses(progress, habit);
  const unaided = own ? attemptsWith(progress, own).filter(({ hinted }) => !hinted) : [];
  return unaided.some((each) => isUnfinished(each) || each.id === attempt.id);
}

const Label = ({ name, note }: { name: string; note: ReactNode }): ReactElement => (
  <span className={styles.label}>
    <b>{name}</b> <small>{note}</small>
  </span>
);

export function Puzzles(): ReactElement {
  const app = useApp();
  const state = useSelect((whole) => whole);
  const { progress, today } = state;
  const { busy, failed, open } = useOpening();
  const days = Array.from({ length: DAYS_SHOWN }, (_, back) => addDays(today, -back));
  const habits = [
    ...HABITS.filter((habit) => lossesInOrder(progress.loss).some((loss) => loss.habit === habit)),
    ...(openLosses(progress, null).length > 0 ? [null] : []),
  ];
  return (
    <Dialog title={t`Puzzles`}>
      <h3>{t`Puzzle of the day`}</h3>
      <div className={styles.choices}>
        {days.map((date) => (
          <Button key={date} disabled={busy} onClick={() => open(() => openDaily(app, 'puzzle', date))}>
            <Label
              name={
                date === today
                  ? t({ context: 'among short weekdays', message: 'Today' })
                  : dateText(date, { weekday: 'short' })
              }
              note={<Stars count={starsOfDaily(progress, 'puzzle', date)} />}
            />
          </Button>
        ))}
      </div>
      <h3>{t`Practice`}</h3>
      <div className={styles.choices}>
        {STRENGTHS.map((strength) => (
          <Button key={strength} disabled={busy} onClick={() => open(() => openPractice(app, strength))}>
            <Label
              name={strengthName(strength)}
              note={plural({ count: solvedCount(progress, strength) }, { other: '# solved' })}
            />
          </Button>
        ))}
      </div>
      <h3>{t`Your habits`}</h3>
      {habits.length === 0 && (
        <p className={controls.soft}>{t`A loss that you could have avoided comes back here as a drill.`}</p>
      )}
      {habits.map((habit) => (
        <div key={habit} className={styles.habit} role="group" aria-label={habitName(habit)}>
          <Label name={habitName(habit)} note={habit && habitTip(habit)} />
          <AidButton
            costs={drillCosts(state, habit)}
            disabled={busy}
            onClick={() => open(() => openDrill(app, habit))}
          >
            {t`Practise`}
          </AidButton>
        </div>
      ))}
      <p role="status">{busy ? t`Laying out a puzzle…` : failed && t`The puzzle could not be laid out.`}</p>
    </Dialog>
  );
}

/** At the end of a puzzle or a drill: the next of its kind or, after the last drill, all the others. */
export function NextPuzzle({ primary }: { primary: boolean }): ReactElement | null {
  const app = useApp();
  const attempt = useSelect((state) => state.attempt);
  const { busy, open } = useOpening();
  const next = nextPuzzle(app, attempt);
  const isDrill = attempt.source.kind === 'drill';
  if (!next)
    return isDrill ? (
      <Button primary={primary} onClick={() => openDialog(app, 'puzzles')}>{t`Puzzles`}</Button>
    ) : null;
  return (
    <Button primary={primary} disabled={busy} onClick={() => open(next)}>
      {isDrill ? t`Next drill` : t`Next puzzle`}
    </Button>
  );
}
