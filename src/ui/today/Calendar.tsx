import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { medalOf } from '../../challenges/medals';
import { addDays, datesOfMonth, dayNumber, monthOf } from '../../notation/dates';
import { starsOfDaily, stonesOf, THE_THREE, isBegun } from '../../progress/today';
import { languageFor } from '../../store/page/language';
import { capital, date as formatDate, number } from '../../text/format';
import { firstDayOf } from '../../text/languages';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { useApp, useSelect } from '../context';
import styles from './Calendar.module.css';
import { MedalIcon } from './MedalIcon';
import { medalName, monthName, stoneCount } from './words';

interface Props {
  readonly month: string;
  readonly onMonth: (month: string) => void;
  readonly onDay: (date: string) => void;
}

type DayState = 'gilded' | 'done' | 'unfinished' | undefined;

/** The day before a Monday. */
const A_SUNDAY = '1970-01-04';

function dayName(day: string, state: DayState): string {
  const date = formatDate(day);
  if (state === 'gilded') return t`${date}, all three won`;
  if (state === 'done') return t`${date}, done`;
  return state ? t`${date}, unfinished` : date;
}

export function Calendar({ month, onMonth, onDay }: Props): ReactElement {
  const app = useApp();
  const firstDay = firstDayOf(languageFor(app), app.platform.languages());
  const progress = useSelect((state) => state.progress);
  const today = useSelect((state) => state.today);
  const dates = datesOfMonth(month);
  const stones = stonesOf(progress, month);
  const medal = medalOf(month, stones.length);
  const week = Array.from({ length: 7 }, (_, day) => addDays(A_SUNDAY, firstDay + day));
  const column = (date: string): number => ((((dayNumber(date) - dayNumber(week[0]!)) % 7) + 7) % 7) + 1;

  function stateOf(date: string): DayState {
    const stone = stones.find((each) => each.date === date);
    if (stone) return stone.gilded ? 'gilded' : 'done';
    return isBegun(progress, date) ? 'unfinished' : undefined;
  }

  return (
    <>
      <div className={styles.month}>
        <Button
          look="quiet"
          icon="previous"
          aria-label={t`Previous month`}
          onClick={() => onMonth(monthOf(addDays(dates[0]!, -1)))}
        />
        {medal && (
          <span role="img" aria-label={medalName(medal)}>
            <MedalIcon medal={medal} />
          </span>
        )}
        <p aria-live="polite">
          <b>{capital(monthName(month))}</b> <small>{stoneCount(month, stones.length)}</small>
        </p>
        <Button
          look="quiet"
          icon="next"
          aria-label={t`Next month`}
          disabled={month >= monthOf(today)}
          onClick={() => onMonth(monthOf(addDays(dates.at(-1)!, 1)))}
        />
      </div>
      <div className={styles.days}>
        {week.map((date) => (
          <small key={date} aria-hidden="true">
            {formatDate(date, { weekday: 'short' })}
          </small>
        ))}
        {dates.map((date, index) => {
          const state = stateOf(date);
          return (
            <button
              key={date}
              style={{ gridColumn: column(date) }}
              data-state={state}
              disabled={date > today && !state}
              aria-current={date === today ? 'date' : undefined}
              aria-label={dayName(date, state)}
              onClick={() => onDay(date)}
            >
              {number(index + 1)}
              {(state === 'done' || state === 'gilded') && (
                <span>
                  {THE_THREE.map((thing) => (
                    <i key={thing} data-won={starsOfDaily(progress, thing, date) > 0 || undefined} />
                  ))}
                </span>
              )}
            </button>
          );
        })}
      </div>
      <p className={controls.soft}>{t`Any win lays the day’s stone, however late. All three gild it.`}</p>
    </>
  );
}
