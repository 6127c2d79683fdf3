import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import type { LosingMove } from '../../coach/review';
import { formatPosition } from '../../notation/position';
import { gameKey } from '../../notation/rules';
import { habitLately, lossKey } from '../../progress/records/losses';
import { showsHabits } from '../../store/coach/losses';
import { openDrill } from '../../store/coach/practice';
import { habitName } from '../../text/puzzles';
import { Icon } from '../common/Icon';
import { useApp, useSelect } from '../context';
import styles from './Review.module.css';

/** One line that opens the habit's drills. It says nothing of a habit until that repeats. */
export function RepeatedHabit({ lost: { habit, run } }: { lost: LosingMove }): ReactElement | null {
  const app = useApp();
  const progress = useSelect((state) => state.progress);
  const attempt = useSelect((state) => state.attempt);
  if (!habit || !showsHabits(attempt) || habitLately(progress, habit) < 2) return null;
  const place = { game: gameKey(attempt.game), position: formatPosition(run.position) };
  const own = progress.loss[lossKey(place, attempt.restarts)];
  return (
    <button type="button" className={styles.habit} onClick={() => void openDrill(app, habit, 1, own)}>
      <span>{t`${{ habit: habitName(habit) }} again: practise it`}</span>
      <Icon name="next" />
    </button>
  );
}
