import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { datesOfMonth, monthOf } from '../../notation/dates';
import { dayStreak, daysOf, starsOn } from '../../progress/records/days';
import { unfinishedDays } from '../../progress/find';
import { dailyGame } from '../../store/game/daily';
import { openSource } from '../../store/game/links';
import { openDialog } from '../../store/update';
import { number } from '../../text/format';
import { levelName } from '../../text/games';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { useApp, useSelect } from '../context';
import { GameSelect } from '../games/GameSelect';
import { Tiles } from '../stats/Tiles';
import { Calendar } from './Calendar';
import styles from './Daily.module.css';
import { useDailyLevel } from './useDailyLevel';
import { WonDay } from './WonDay';

export function Daily(): ReactElement {
  const app = useApp();
  const today = useSelect((state) => state.today);
  const progress = useSelect((state) => state.progress);
  const puzzleSolved = starsOn(daysOf(progress, 'puzzle'), today) > 0;
  const [game, setGame] = useState(useSelect(dailyGame));
  const [month, setMonth] = useState(monthOf(today));
  const [chosen, setChosen] = useState<string | null>(null);
  const level = useDailyLevel(game, today);

  const days = daysOf(progress, game.id);
  const unfinished = unfinishedDays(progress, game);
  const stars = datesOfMonth(month).map((date) => starsOn(days, date));
  const figures = {
    [t`Daily streak`]: number(dayStreak(days, today)),
    [t`Won this month`]: number(stars.filter((count) => count > 0).length),
    [t`Stars this month`]: number(stars.reduce((sum, count) => sum + count, 0)),
  };
  const play = (date: string): void => void openSource(app, game, { kind: 'daily', date });
  const shown = chosen && monthOf(chosen) === month && starsOn(days, chosen) > 0 ? chosen : null;

  return (
    <Dialog
      title={t`Daily challenge`}
      size="narrow"
      onClose={() => openDialog(app, null)}
      footer={shown && <WonDay key={game.id + shown} game={game} date={shown} stars={starsOn(days, shown)} />}
    >
      <div className={styles.game}>
        <GameSelect value={game} onChange={setGame} />
      </div>
      <Button primary onClick={() => play(today)}>
        {unfinished.includes(today)
          ? t`Continue today’s challenge`
          : starsOn(days, today) > 0
            ? t`Play today’s challenge again`
            : t`Play today’s challenge`}
        {level && <span className={styles.level}>{levelName(level)}</span>}
      </Button>
      <Tiles figures={figures} />
      <Calendar
        month={month}
        today={today}
        days={days}
        unfinished={unfinished}
        chosen={shown}
        onMonth={setMonth}
        onDay={(date) => (starsOn(days, date) > 0 ? setChosen(date === shown ? null : date) : play(date))}
      />
      <Button icon={puzzleSolved ? 'check' : 'puzzle'} onClick={() => openDialog(app, 'puzzles')}>
        {t`Puzzle of the day`}
      </Button>
      <p
        className={controls.soft}
      >{t`Everyone gets the same deal on the same date, and it can always be won. Your other game waits for you. A dashed day is unfinished.`}</p>
    </Dialog>
  );
}
