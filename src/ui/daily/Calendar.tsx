import type { ReactElement } from 'react';
import { addDays, datesOfMonth, dayNumber, monthOf } from '../../notation/dates';
import { starsOn, type Days } from '../../progress/calendar';
import { firstDayOfWeek } from '../../store/page/language';
import { dailyText } from '../../text/en/daily';
import { formatText } from '../../text/en/format';
import { Button } from '../common/Button';
import { Icon } from '../common/Icon';
import { Stars } from '../common/Stars';
import { useApp } from '../context';
import { useText } from '../useText';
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

export function Calendar({ month, today, days, unfinished, chosen, onMonth, onDay }: Props): ReactElement {
  const [t, format] = [useText(dailyText), useText(formatText)];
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
          aria-label={t.previousMonth}
          onClick={() => onMonth(monthOf(addDays(dates[0]!, -1)))}
        />
        <b aria-live="polite">
          {format.date(dates[0]!, { month: 'long', year: 'numeric' })}
          {whole && (
            <small>
              <Icon name="star" filled /> {t.wholeMonth}
            </small>
          )}
        </b>
        <Button
          look="quiet"
          icon="next"
          aria-label={t.nextMonth}
          disabled={month >= monthOf(today)}
          onClick={() => onMonth(monthOf(addDays(dates.at(-1)!, 1)))}
        />
      </div>
      <div className={styles.days}>
        {week.map((date) => (
          <small key={date} aria-hidden="true">
            {format.date(date, { weekday: 'short' })}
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
              aria-label={t.day(date, stars, begun)}
              onClick={() => onDay(date)}
            >
              {format.number(index + 1)}
              {stars > 0 && <Stars count={stars} />}
            </button>
          );
        })}
      </div>
    </div>
  );
}
