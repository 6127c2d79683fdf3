import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { HABITS } from '../../notation/puzzles';
import type { Loss } from '../../progress/records/losses';
import { habitName } from '../../text/puzzles';
import controls from '../common/controls.module.css';
import { Bars, outOf } from './Charts';

const LOSSES_SHOWN = 20;

/** `losses` are oldest first. */
export function Habits({ losses }: { losses: readonly Loss[] }): ReactElement | null {
  const latest = losses.slice(-LOSSES_SHOWN);
  const habits = HABITS.filter((habit) => latest.some((loss) => loss.habit === habit));
  if (habits.length === 0) return null;
  const bars = habits.map((habit) => ({
    name: habitName(habit),
    figure: outOf(latest.filter((loss) => loss.habit === habit).length, latest.length),
    picture: (
      <span data-marks>
        {latest.map((loss, at) => (
          <i key={at} data-other={loss.habit !== habit || undefined} />
        ))}
      </span>
    ),
  }));
  return (
    <details>
      <summary>{t`Your habits`}</summary>
      <Bars bars={bars} />
      <p className={controls.soft}>{t`Your latest losses in all games, oldest first.`}</p>
    </details>
  );
}
