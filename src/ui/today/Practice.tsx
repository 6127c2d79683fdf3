/** Puzzles of each strength, and drills. */
import { plural, t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { HABITS, STRENGTHS } from '../../notation/puzzles';
import { lossesInOrder } from '../../progress/records/losses';
import {
  openDangerDrill,
  openDrill,
  openLosses,
  openPractice,
  solvedCount,
} from '../../store/coach/practice';
import { habitName, habitTip, strengthName } from '../../text/puzzles';
import { Icon, type IconName } from '../common/Icon';
import { useApp, useSelect } from '../context';
import styles from './Today.module.css';

export function Practice(): ReactElement {
  const app = useApp();
  const progress = useSelect((state) => state.progress);
  // Once the cards are on the table this page is gone, so an end that it sees is a failure.
  const [status, setStatus] = useState<'busy' | 'failed'>();
  const habits = [
    ...HABITS.filter((habit) => lossesInOrder(progress.loss).some((loss) => loss.habit === habit)),
    ...(openLosses(progress, null).length > 0 ? [null] : []),
  ];

  function row(icon: IconName, name: string, note: string | null, open: () => Promise<void>): ReactElement {
    function play(): void {
      if (status === 'busy') return;
      setStatus('busy');
      void open().then(() => setStatus('failed'));
    }
    return (
      <button key={name} className={styles.daily} onClick={play}>
        <i>
          <Icon name={icon} />
        </i>
        <span>
          <b>{name}</b> <small>{note}</small>
        </span>
        <Icon name="next" />
      </button>
    );
  }

  return (
    <>
      <h3>{t`Drills`}</h3>
      <div className={styles.dailies}>
        {row('review', t`Card in danger`, t`Read a fresh pyramid before you move.`, () =>
          openDangerDrill(app),
        )}
        {habits.map((habit) =>
          row('goal', habitName(habit), habit && habitTip(habit), () => openDrill(app, habit)),
        )}
      </div>
      <h3>{t`Puzzles`}</h3>
      <div className={styles.dailies}>
        {STRENGTHS.map((strength) =>
          row(
            'puzzle',
            strengthName(strength),
            plural({ count: solvedCount(progress, strength) }, { other: '# solved' }),
            () => openPractice(app, strength),
          ),
        )}
      </div>
      <p role="status">
        {status && (status === 'busy' ? t`Laying out a puzzle…` : t`The puzzle could not be laid out.`)}
      </p>
    </>
  );
}
