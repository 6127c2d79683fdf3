/** What the end panel shows of a daily that was won: its stone, and the way on. */
import { select, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { countMedals, medalOf } from '../../challenges/medals';
import { monthOf } from '../../notation/dates';
import { hasWon } from '../../progress/savedAttempt';
import { dailyStreak, laidItsStone, monthsDone, stillToWin, stonesOf } from '../../progress/today';
import { wayOf } from '../../progress/ways';
import { openDaily } from '../../store/game/links';
import type { State } from '../../store/state';
import { openDialog } from '../../store/update';
import { capital } from '../../text/format';
import { Button } from '../common/Button';
import { useApp, useSelect } from '../context';
import { Reward } from '../settings/Looks';
import styles from './DayResult.module.css';
import { MedalIcon } from './MedalIcon';
import { MonthScene } from './MonthPyramid';
import { medalName, monthName, nextMedal, streakName } from './words';

const dateWon = ({ attempt }: State): string | undefined =>
  hasWon(attempt) ? wayOf(attempt).date : undefined;

export function DayResult(): ReactElement | null {
  const { attempt, progress, today } = useSelect((state) => state);
  const date = useSelect(dateWon);
  if (!date) return null;

  const month = monthOf(date);
  const stones = stonesOf(progress, month);
  const laid = laidItsStone(progress, attempt, date);
  const gilded = stillToWin(progress, date).length === 0;
  const medal = medalOf(month, stones.length);
  const newMedal = laid && medal !== medalOf(month, stones.length - 1) && medal;
  const streak = dailyStreak(progress, today);
  const news = gilded
    ? t`All three won: the stone is gilded.`
    : laid
      ? t`The day’s stone is laid.`
      : t`Win all three to gild the stone.`;
  return (
    <>
      <div className={styles.result} data-medal={newMedal || undefined}>
        <div className={styles.picture}>
          <MonthScene close month={month} stones={stones} laying={laid || gilded ? date : undefined} />
        </div>
        <p>
          <b>{newMedal ? medalName(newMedal) : news}</b>{' '}
          {(newMedal || month !== monthOf(today)) && <span>{capital(monthName(month))}</span>}{' '}
          {!newMedal && <span>{nextMedal(month, stones.length)}</span>}{' '}
          {streak > 1 && <span>{streakName(streak)}</span>}
        </p>
        {newMedal && (
          <div className={styles.medal}>
            <MedalIcon medal={newMedal} />
          </div>
        )}
      </div>
      {newMedal && countMedals(monthsDone(progress), newMedal) === 1 && <Reward feat={newMedal} fresh />}
    </>
  );
}

/** To the next of the date's three that is still to be won, and after the last to Today. */
export function NextToday({ primary }: { primary: boolean }): ReactElement | null {
  const app = useApp();
  const date = useSelect(dateWon);
  // One win mends a past day, and then today's are what the player came for.
  const thing = useSelect(({ progress, today }) => date === today && stillToWin(progress, date)[0]);
  if (!date) return null;
  return (
    <Button
      primary={primary}
      onClick={() => (thing ? void openDaily(app, thing, date) : openDialog(app, 'daily'))}
    >
      {thing
        ? select(thing, { goal: 'Today’s goal', puzzle: 'Today’s puzzle', other: 'Today’s deal' })
        : t`Today`}
    </Button>
  );
}
