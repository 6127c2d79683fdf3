import { useState, type ReactElement } from 'react';
import { datesOfMonth, monthOf } from '../../notation/dates';
import { dayStreak, starsOn } from '../../progress/calendar';
import { unfinishedDays } from '../../progress/find';
import { statsOf } from '../../progress/stats';
import { dailyGame } from '../../store/game/daily';
import { openSource } from '../../store/game/links';
import { openDialog } from '../../store/page/overlay';
import { dailyText } from '../../text/en/daily';
import { formatText } from '../../text/en/format';
import { gameText } from '../../text/en/games';
import { Button } from '../common/Button';
import controls from '../common/controls.module.css';
import { Dialog } from '../common/Dialog';
import { useApp, useSelect, useSetting } from '../context';
import { GameSelect } from '../games/GameSelect';
import { Tiles } from '../stats/Tiles';
import { useText } from '../useText';
import { Calendar } from './Calendar';
import styles from './Daily.module.css';
import { useDailyLevel } from './useDailyLevel';
import { WonDay } from './WonDay';

export function Daily(): ReactElement {
  const app = useApp();
  const [t, format, games] = [useText(dailyText), useText(formatText), useText(gameText)];
  const today = useSelect((state) => state.today);
  const progress = useSelect((state) => state.progress);
  const puzzleSolved = useSetting('puzzles').solvedOn === today;
  const [game, setGame] = useState(useSelect(dailyGame));
  const [month, setMonth] = useState(monthOf(today));
  const [chosen, setChosen] = useState<string | null>(null);
  const level = useDailyLevel(game, today);

  const { days } = statsOf(progress, game);
  const unfinished = unfinishedDays(progress, game);
  const stars = datesOfMonth(month).map((date) => starsOn(days, date));
  const figures = {
    [t.streak]: format.number(dayStreak(days, today)),
    [t.wonThisMonth]: format.number(stars.filter((count) => count > 0).length),
    [t.starsThisMonth]: format.number(stars.reduce((sum, count) => sum + count, 0)),
  };
  const play = (date: string): void => void openSource(app, game, { kind: 'daily', date });
  const shown = chosen && monthOf(chosen) === month && starsOn(days, chosen) > 0 ? chosen : null;

  return (
    <Dialog
      title={t.title}
      size="narrow"
      onClose={() => openDialog(app, null)}
      footer={shown && <WonDay key={game.id + shown} game={game} date={shown} stars={starsOn(days, shown)} />}
    >
      <div className={styles.game}>
        <GameSelect value={game} onChange={setGame} />
      </div>
      <Button primary onClick={() => play(today)}>
        {unfinished.includes(today) ? t.resume : starsOn(days, today) > 0 ? t.again : t.play}
        {level && <span className={styles.level}>{games.levels[level]}</span>}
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
        {t.puzzle}
      </Button>
      <p className={controls.soft}>{t.note}</p>
    </Dialog>
  );
}
