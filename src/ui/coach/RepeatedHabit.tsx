import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { LosingMove } from '../../coach/review';
import { formatPosition } from '../../notation/position';
import { gameKey } from '../../notation/rules';
import { habitLately, lossKey } from '../../progress/records/losses';
import { showsHabits } from '../../store/coach/losses';
import { openDrill } from '../../store/coach/puzzles';
import { habitName } from '../../text/puzzles';
import { useApp, useSelect } from '../context';
import { AidButton } from './AidButton';
import styles from './Review.module.css';

/** Says nothing of a habit until it repeats. */
export function RepeatedHabit({ lost: { habit, run } }: { lost: LosingMove }): ReactElement | null {
  const app = useApp();
  const progress = useSelect((state) => state.progress);
  const attempt = useSelect((state) => state.attempt);
  if (!habit || !showsHabits(attempt)) return null;
  const { count, losses } = habitLately(progress, habit);
  if (count < 2) return null;
  const own = progress.loss[lossKey({ game: gameKey(attempt.game), position: formatPosition(run.position) })];
  return (
    <div className={styles.repeat}>
      <b>{t`${{ habit: habitName(habit) }}: ${count} of your last ${plural(losses, { other: '# losses' })}`}</b>
      <AidButton onClick={() => void openDrill(app, habit, 1, own)}>{t`Three drills`}</AidButton>
    </div>
  );
}
