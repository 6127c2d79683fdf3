import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { addDays, datesOfMonth, dayNumber, monthOf } from '../../notation/dates';
import { starsOn, type Days } from '../../progress/records/days';
import { firstDayOfWeek } from '../../store/page/language';
import { date as formatDate, number } from '../../text/format';
import { Button } from '../common/Button';
import { Icon } from '../common/Icon';
import { Stars } from '../common/Stars';
import { useApp } from '../context';
import styles from './Daily.module.css';

interface Props {
  readonly month: string;
  readonly today: string;
  readonly days: Days;
  readonly unfinished: readonly string[];
  readonly chosen: string | null;
  readonly onMonth: (month: string) => void;
  readonly onDay: (date: string) => void;
}

/** The day before a Monday. */
const A_SUNDAY = '1970-01-04';

function dayName(day: string, stars: number, unfinished: boolean): string {
  const date = formatDate(day);
  if (stars > 0) return t`${date}, won, ${plural(stars, { one: '# star', other: '# stars' })}`;
  return unfinished ? t`${date}, unfinished` : date;
}

export function Calendar({ month, today, days, unfinished, chosen, onMonth, onDay }: Props): ReactElement {
  const firstDay = firstDayOfWeek(useApp());
  const dates = datesOfMonth(month);
  const week = Array.from({ length: 7 }, (_, day) => addDays(A_SUNDAY, firstDay + day));
  const column = (date: string): number => ((((dayNumber(date) - dayNumber(week[0]!)) % 7) + 7) % 7) + 1;
  const whole = dates.every((date) => starsOn(days, date) > 0);
  return (
    <div className={styles.calendar} data-whole={whole || undefined}>
      <div className={styles.month}>
        <Button
          look="quiet"
          icon="previous"
          aria-label={t`Previous month`}
          onClick={() => onMonth(monthOf(addDays(dates[0]!, -1)))}
        />
        <b aria-live="polite">
          {formatDate(dates[0]!, { month: 'long', year: 'numeric' })}
          {whole && (
            <small>
              <Icon name="star" filled /> {t`Every day won`}
            </small>
          )}
        </b>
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
          const stars = starsOn(days, date);
          const begun = unfinished.includes(date);
          return (
            <button
              key={date}
              type="button"
              style={{ gridColumn: column(date) }}
              data-state={stars > 0 ? 'won' : begun ? 'unfinished' : undefined}
              disabled={date > today && stars === 0 && !begun}
              aria-current={date === today ? 'date' : undefined}
              aria-expanded={stars > 0 ? date === chosen : undefined}
              aria-label={dayName(date, stars, begun)}
              onClick={() => onDay(date)}
            >
              {number(index + 1)}
              {stars > 0 && <Stars count={stars} />}
            </button>
          );
        })}
      </div>
    </div>
  );
}
