import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { monthOf } from '../../notation/dates';
import { hasWon } from '../../progress/savedAttempt';
import { dailyStreak, laidItsStone, stillToWin, stonesOf } from '../../progress/today';
import { wayOf } from '../../progress/ways';
import { capital } from '../../text/format';
import { useSelect } from '../context';
import styles from './DayResult.module.css';
import { MonthScene } from './MonthPyramid';
import { monthName, nextMedal, streakName } from './words';

/** For the end panel: the stone of a daily that was won. */
export function DayResult(): ReactElement | null {
  const { attempt, progress, today } = useSelect((state) => state);
  const date = hasWon(attempt) && wayOf(attempt).date;
  if (!date) return null;

  const month = monthOf(date);
  const stones = stonesOf(progress, month);
  const laid = laidItsStone(progress, attempt, date);
  const gilded = stillToWin(progress, date).length === 0;
  const streak = dailyStreak(progress, today);
  const news = gilded
    ? t`All three won: the stone is gilded.`
    : laid
      ? t`The day’s stone is laid.`
      : t`Win all three to gild the stone.`;
  return (
    <div className={styles.result}>
      <div className={styles.picture}>
        <MonthScene close month={month} stones={stones} laying={laid || gilded ? date : undefined} />
      </div>
      <p>
        <b>{news}</b> {month !== monthOf(today) && <span>{capital(monthName(month))}</span>}{' '}
        <span>{nextMedal(month, stones.length)}</span> {streak > 1 && <span>{streakName(streak)}</span>}
      </p>
    </div>
  );
}
