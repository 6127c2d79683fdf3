/** A date's dailies as rows to be played. */
import { t } from '@lingui/core/macro';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { dailyDeal, easyDeal } from '../../challenges/daily';
import { dailyGoal } from '../../challenges/dailyGoal';
import { DEFAULT_GAME, GAME_IDS, GAMES, type GameId } from '../../engine/games';
import { deal } from '../../engine/position';
import { hasChoices } from '../../engine/rules';
import { numberedDeck } from '../../engine/shuffle';
import { DAILY_STRENGTH } from '../../notation/puzzles';
import type { DailyThing } from '../../progress/records/days';
import { starsOfDaily, isBegun, type Daily } from '../../progress/today';
import { leadingDaily } from '../../store/game/daily';
import { openDaily } from '../../store/game/links';
import { dots } from '../../text/format';
import { baseName, boardCount, levelName } from '../../text/games';
import { goalName } from '../../text/goals';
import { strengthName } from '../../text/puzzles';
import { Icon, type IconName } from '../common/Icon';
import { Stars } from '../common/Stars';
import { useApp, useSelect } from '../context';
import { useAnswer } from '../useAnswer';
import styles from './Today.module.css';
import { dailyName } from './words';

export const OTHER_GAMES = GAME_IDS.filter((id) => id !== DEFAULT_GAME);

interface RowProps {
  readonly thing: DailyThing;
  /** What it opens, if that is not `thing`. */
  readonly daily?: Daily;
  readonly date: string;
  readonly icon: IconName;
  readonly level: string | null;
  readonly children?: ReactNode;
}

function Row({ thing, daily = thing, date, icon, level, children }: RowProps): ReactElement {
  const app = useApp();
  const stars = useSelect(({ progress }) => starsOfDaily(progress, thing, date));
  const begun = useSelect(({ progress }) => isBegun(progress, date, daily));
  return (
    <button
      className={styles.daily}
      data-won={stars > 0 || undefined}
      onClick={() => void openDaily(app, daily, date)}
    >
      <i>
        <Icon name={stars > 0 ? 'check' : icon} />
      </i>
      <span>
        <b>{dailyName(thing)}</b> {level && <em>{level}</em>} {children && <small>{children}</small>}
      </span>{' '}
      {stars > 0 ? (
        <Stars count={stars} />
      ) : (
        <strong>{begun ? t`Continue` : t({ context: 'daily', message: 'Play' })}</strong>
      )}
    </button>
  );
}

/** It follows when the worker has rated the deal. A game with no choices has none. */
function useLevel(id: GameId, date: string): string | null {
  const start = useMemo(() => {
    const { rules } = GAMES[id];
    return hasChoices(rules) ? deal(rules, numberedDeck(dailyDeal(id, date))) : null;
  }, [id, date]);
  const level = useAnswer('rating', start).answer?.level;
  return level ? levelName(level) : null;
}

export function DealRow({ id, date }: { id: GameId; date: string }): ReactElement {
  return <Row thing={id} date={date} icon="pyramid" level={useLevel(id, date)} />;
}

/** A daily that is not Easy has an easy deal beside it, and a win of either is the date's. */
function TheDeal({ date }: { date: string }): ReactElement {
  const app = useApp();
  const level = useLevel(DEFAULT_GAME, date);
  const hasTwo = easyDeal(date) !== null;
  const leadsEasy = useSelect((state) => hasTwo && leadingDaily(state, DEFAULT_GAME, date) === 'easy');
  const [first, second]: [Daily, Daily] = leadsEasy ? ['easy', DEFAULT_GAME] : [DEFAULT_GAME, 'easy'];
  return (
    <div className={styles.both}>
      <Row
        thing={DEFAULT_GAME}
        daily={first}
        date={date}
        icon="pyramid"
        level={leadsEasy ? levelName('easy') : level}
      >
        {t`Clear the pyramid`}
      </Row>
      {hasTwo && (
        <button className={styles.other} onClick={() => void openDaily(app, second, date)}>
          <span>{leadsEasy ? dots(t`Or a harder deal`, level) : t`Or an easy deal`}</span>
          <Icon name="next" />
        </button>
      )}
    </div>
  );
}

export function TheThree({ date }: { date: string }): ReactElement {
  const { game, run, level } = useMemo(() => dailyGoal(date), [date]);
  const count = run.ahead.length + 1;
  return (
    <>
      <TheDeal date={date} />
      <Row thing="goal" date={date} icon="goal" level={levelName(level)}>
        {dots(
          goalName(run.goal!),
          count > 1 && boardCount(count),
          game.id !== DEFAULT_GAME && baseName(game.id),
        )}
      </Row>
      <Row thing="puzzle" date={date} icon="puzzle" level={strengthName(DAILY_STRENGTH)}>
        {t`Only one first move wins`}
      </Row>
    </>
  );
}
