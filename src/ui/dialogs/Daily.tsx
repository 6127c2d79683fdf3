import { useState, type ReactElement } from 'react';
import { GAMES } from '../../engine/games';
import { addDays, datesOfMonth, dayNumber, monthOf } from '../../notation/dates';
import { dayStreak, starsOn } from '../../progress/calendar';
import { openSource } from '../../store/links';
import { Button } from '../chrome/Button';
import { Icon } from '../chrome/Icon';
import { useApp, useGame, useSelect } from '../context';
import styles from './Daily.module.css';
import dialog from './Dialogs.module.css';
import { GameSelect } from './GameSelect';
import { Tiles } from './Tiles';
import { useStats } from './useStats';

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

const format = (date: string, options: Intl.DateTimeFormatOptions): string =>
  new Date(`${date}T00:00:00Z`).toLocaleDateString('en-GB', { ...options, timeZone: 'UTC' });

/** From 1, for Monday. Day 0 was a Thursday. */
const weekday = (date: string): number => ((((dayNumber(date) + 3) % 7) + 7) % 7) + 1;

export function Daily(): ReactElement {
  const app = useApp();
  const today = useSelect((state) => state.today);
  const [game, setGame] = useState(useGame().id);
  const [month, setMonth] = useState(monthOf(today));
  const { days } = useStats(game);
  const dates = datesOfMonth(month);
  const play = (date: string): void => void openSource(app, GAMES[game], { kind: 'daily', date });
  return (
    <>
      <GameSelect value={game} onChange={setGame} />
      <Button primary onClick={() => play(today)}>
        {starsOn(days, today) ? 'Play today’s challenge again' : 'Play today’s challenge'}
      </Button>
      <Tiles
        figures={{
          'Daily streak': dayStreak(days, today),
          'Won this month': dates.filter((date) => starsOn(days, date)).length,
        }}
      />
      <div className={styles.month}>
        <Button
          look="quiet"
          icon="previous"
          aria-label="Previous month"
          onClick={() => setMonth(monthOf(addDays(dates[0]!, -1)))}
        />
        <b aria-live="polite">{format(dates[0]!, { month: 'long', year: 'numeric' })}</b>
        <Button
          look="quiet"
          icon="next"
          aria-label="Next month"
          disabled={month >= monthOf(today)}
          onClick={() => setMonth(monthOf(addDays(dates.at(-1)!, 1)))}
        />
      </div>
      <div className={styles.days}>
        {WEEKDAYS.map((name) => (
          <small key={name} aria-hidden="true">
            {name}
          </small>
        ))}
        {dates.map((date, index) => {
          const won = starsOn(days, date);
          return (
            <button
              key={date}
              style={{ gridColumn: weekday(date) }}
              data-won={won || undefined}
              disabled={date > today}
              aria-current={date === today ? 'date' : undefined}
              aria-label={`${format(date, { dateStyle: 'long' })}${won ? ', won' : ''}`}
              onClick={() => play(date)}
            >
              {index + 1}
              {won && <Icon name="check" />}
            </button>
          );
        })}
      </div>
      <p className={dialog.soft}>
        Everyone gets the same deal on the same date, and it can always be won. Your other game waits for you.
      </p>
    </>
  );
}
