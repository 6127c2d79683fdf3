import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { starsOf } from '../../coach/stars';
import type { Game } from '../../engine/games';
import { gameKey } from '../../notation/rules';
import { openSource } from '../../store/game/links';
import { date as formatDate } from '../../text/format';
import { levelName } from '../../text/games';
import { ShareButton } from '../coach/ShareButton';
import { Button } from '../common/Button';
import { Stars } from '../common/Stars';
import { useApp, useSelect } from '../context';
import styles from './Daily.module.css';
import { useDailyLevel } from './useDailyLevel';

/** A day that was won, to be shared or played again. */
export function WonDay({ game, date, stars }: { game: Game; date: string; stars: number }): ReactElement {
  const app = useApp();
  const level = useDailyLevel(game, date);
  const source = { kind: 'daily', date } as const;
  const best = useSelect(({ progress }) =>
    Object.values(progress.attempt).find(
      (each) =>
        each.game === gameKey(game) &&
        each.source.kind === 'daily' &&
        each.source.date === date &&
        each.win?.counted &&
        starsOf(each.win, each.par) === stars,
    ),
  );
  return (
    <div className={styles.wonDay}>
      <p>
        <b>{formatDate(date, { dateStyle: 'medium' })}</b>
        <span>
          <Stars count={stars} /> {level && levelName(level)}
        </span>
      </p>
      <ShareButton
        deal={{ game, source, level }}
        stars={stars}
        win={best?.win ? { ...best.win, par: best.par } : null}
      />
      <Button onClick={() => void openSource(app, game, source)}>{t`Play again`}</Button>
    </div>
  );
}
