import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { isLevel, levelAbove, type Level } from '../../coach/levels';
import { dayStreak, daysOf } from '../../progress/records/days';
import { newDeal } from '../../store/game/open';
import { changeSettings } from '../../store/update';
import { currentStats, type State } from '../../store/state';
import { levelName } from '../../text/games';
import { Button } from '../common/Button';
import { useApp, useSelect } from '../context';

const WINS_TO_MOVE_UP = 3;

/** After a few wins at the chosen level, the next one, until the player has tried it. */
function levelToOffer(state: State): Level | null {
  const { deals } = state.settings;
  if (!isLevel(deals) || state.attempt.level !== deals) return null;
  const { winsByLevel, playedByLevel } = currentStats(state);
  const next = levelAbove(deals);
  return next && (winsByLevel[deals] ?? 0) >= WINS_TO_MOVE_UP && !playedByLevel[next] ? next : null;
}

export function LevelOffer(): ReactElement | null {
  const app = useApp();
  const level = useSelect(levelToOffer);
  if (!level) return null;
  function moveUp(deals: Level): void {
    changeSettings(app, { deals });
    newDeal(app);
  }
  return <Button onClick={() => moveUp(level)}>{t`Try ${{ level: levelName(level) }}`}</Button>;
}

/** A daily's win shows the days in a row, and any other the wins in a row. */
export function Streak(): ReactElement | null {
  const wins = useSelect((state) => currentStats(state).streak);
  const days = useSelect((state) =>
    state.attempt.source.kind === 'daily'
      ? dayStreak(daysOf(state.progress, state.attempt.game.id), state.today)
      : 0,
  );
  if (days > 0) return <p>{t`Daily streak: ${plural(days, { one: '# day', other: '# days' })}.`}</p>;
  return wins > 1 ? <p>{t`That makes ${wins} in a row.`}</p> : null;
}
