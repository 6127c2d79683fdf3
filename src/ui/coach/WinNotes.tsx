import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { isLevel, levelAbove, type Level } from '../../coach/levels';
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

export function Streak(): ReactElement | null {
  const wins = useSelect((state) => currentStats(state).streak);
  return wins > 1 ? <p>{t`That makes ${wins} in a row.`}</p> : null;
}
