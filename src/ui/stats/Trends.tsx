/** What the statistics lead with: whether the player is getting better. */
import { t } from '@lingui/core/macro';
import { HABITS } from '../../notation/puzzles';
import type { ReactElement } from 'react';
import { LEVELS } from '../../coach/levels';
import type { Loss } from '../../progress/records/losses';
import type { Result } from '../../progress/records/results';
import { percent } from '../../text/format';
import { levelName } from '../../text/games';
import { habitName } from '../../text/puzzles';
import { Bars, filledTo, outOf } from './Charts';

/** A trend sets the latest games against as many before them. */
const SPAN = { least: 5, most: 20 };
const LOSSES_SHOWN = 20;

const unaided = (results: readonly Result[]): number => results.filter(({ stars }) => stars > 1).length;

function trendOf(results: readonly Result[]): string | undefined {
  const games = Math.min(SPAN.most, results.length >> 1);
  if (games < SPAN.least) return undefined;
  const before = unaided(results.slice(-2 * games, -games));
  const now = unaided(results.slice(-games));
  const arrow = now > before ? '↑' : now < before ? '↓' : '→';
  return `${arrow} ${t`${{ now: percent(now / games) }} in your last ${games}, ${{ before: percent(before / games) }} before`}`;
}

/** `results` are those of games that are decided, oldest first. */
export function UnaidedWins({ results }: { results: readonly Result[] }): ReactElement {
  const bars = LEVELS.flatMap((level) => {
    const played = results.filter((each) => each.level === level);
    if (played.length === 0) return [];
    const share = unaided(played) / played.length;
    const figure = t`${{ first: percent(share) }} · ${{ second: outOf(unaided(played), played.length) }}`;
    return { name: levelName(level), figure, picture: filledTo(share), note: trendOf(played) };
  });
  return (
    <Bars
      title={t`Won without help`}
      note={t`Levels come from simulated players, not from people.`}
      bars={bars}
    />
  );
}

/** `losses` are oldest first. */
export function Habits({ losses }: { losses: readonly Loss[] }): ReactElement {
  const latest = losses.slice(-LOSSES_SHOWN);
  const habits = HABITS.filter((habit) => latest.some((loss) => loss.habit === habit));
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
  return <Bars title={t`Your habits`} note={t`Your latest losses in all games, oldest first.`} bars={bars} />;
}
