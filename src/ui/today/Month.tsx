/** A month as it is being built, and the months before it. */
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { MEDALS, stonesFor } from '../../challenges/medals';
import { monthOf } from '../../notation/dates';
import { dailyStreak, monthsDone, stonesOf } from '../../progress/today';
import { capital, commas } from '../../text/format';
import { useSelect } from '../context';
import { MedalIcon } from './MedalIcon';
import { MonthScene, SmallPyramid } from './MonthPyramid';
import styles from './Today.module.css';
import { medalName, monthName, nextMedal, stoneCount, streakName } from './words';

export function ThisMonth(): ReactElement {
  const progress = useSelect((state) => state.progress);
  const today = useSelect((state) => state.today);
  const month = monthOf(today);
  const stones = stonesOf(progress, month);
  const streak = dailyStreak(progress, today);
  return (
    <section className={styles.month} aria-label={t`The month’s pyramid`}>
      <div className={styles.picture}>
        <MonthScene month={month} stones={stones} />
      </div>
      <header>
        <p>
          <b>{capital(monthName(month, {}))}</b> {stoneCount(month, stones.length)}
        </p>
        {streak > 0 && (
          <p role="group" aria-label={t`Daily streak`}>
            {streakName(streak)}
          </p>
        )}
      </header>
      <footer>
        <p>
          {stones.length === 0
            ? t`Win one of these to lay the day’s stone. All three gild it.`
            : nextMedal(month, stones.length)}
        </p>
        {MEDALS.map((medal) => (
          <MedalIcon key={medal} medal={medal} earned={stones.length >= stonesFor(medal, month)} />
        ))}
      </footer>
    </section>
  );
}

/** The latest first. A month that is over can still be built on, from the calendar. */
export function Shelf({ onMonth }: { onMonth: (month: string) => void }): ReactElement | null {
  const progress = useSelect((state) => state.progress);
  const today = useSelect((state) => state.today);
  const months = monthsDone(progress).filter(
    ({ month, medal }) => month < monthOf(today) || medal === 'gold',
  );
  if (months.length === 0) return null;
  return (
    <>
      <h3>{t`Your months`}</h3>
      <ul className={styles.shelf}>
        {months.reverse().map(({ month, stones, medal }) => (
          <li key={month}>
            <button
              aria-label={commas([
                monthName(month),
                stoneCount(month, stones),
                ...(medal ? [medalName(medal)] : []),
              ])}
              onClick={() => onMonth(month)}
            >
              <SmallPyramid month={month} stones={stonesOf(progress, month)} />
              {medal && <MedalIcon medal={medal} />}
              <small>{monthName(month, { month: 'short', year: 'numeric' })}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
