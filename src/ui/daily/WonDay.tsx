import type { ReactElement } from 'react';
import { starsOf } from '../../coach/stars';
import type { Game } from '../../engine/games';
import { gameKey } from '../../notation/rules';
import { openSource } from '../../store/game/links';
import { dailyText } from '../../text/en/daily';
import { formatText } from '../../text/en/format';
import { gameText } from '../../text/en/games';
import { ShareButton } from '../coach/ShareButton';
import { Button } from '../common/Button';
import { Stars } from '../common/Stars';
import { useApp, useSelect } from '../context';
import { useText } from '../useText';
import styles from './Daily.module.css';
import { useDailyLevel } from './useDailyLevel';

/** A day that was won, to be shared or played again. */
export function WonDay({ game, date, stars }: { game: Game; date: string; stars: number }): ReactElement {
  const app = useApp();
  const [t, format, games] = [useText(dailyText), useText(formatText), useText(gameText)];
  const level = useDailyLevel(game, date);
  const source = { kind: 'daily', date } as const;
  const best = useSelect(({ progress }) =>
    Object.values(progress.attempts).find(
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
        <b>{format.date(date, { dateStyle: 'medium' })}</b>
        <span>
          <Stars count={stars} /> {level && games.levels[level]}
        </span>
      </p>
      <ShareButton
        deal={{ game, source, level }}
        stars={stars}
        win={best?.win ? { ...best.win, par: best.par } : null}
      />
      <Button onClick={() => void openSource(app, game, source)}>{t.playAgain}</Button>
    </div>
  );
}
