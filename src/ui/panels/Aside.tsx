import type { ReactElement } from 'react';
import { hasChoices } from '../../engine/rules';
import { isWon } from '../../engine/outcome';
import { formatShare, formatTime, rankIndex } from '../../text/words';
import { cardsLeft } from '../../coach/cardsLeft';
import type { Verdict } from '../../solver/solve';
import { currentStats, livePosition, shownPosition } from '../../store/state';
import { Icon, type IconName } from '../chrome/Icon';
import { useGame, useSelect, useSetting } from '../context';
import styles from './Aside.module.css';

const OUTLOOKS: Record<Verdict, [IconName, string]> = {
  winnable: ['check', 'Still winnable'],
  unwinnable: ['close', 'Not winnable'],
  unknown: ['help', 'Not sure'],
};

function Outlook(): ReactElement {
  const verdict = useSelect((state) => (isWon(livePosition(state)) ? 'winnable' : state.verdict));
  const [icon, text] = verdict ? OUTLOOKS[verdict] : [null, 'Checking…'];
  return (
    <p className={styles.outlook} data-verdict={verdict}>
      {icon && <Icon name={icon} />}
      {text}
    </p>
  );
}

function CardsLeft(): ReactElement {
  const position = useSelect(shownPosition);
  return (
    <section className={styles.left} aria-label="Cards left">
      <h2>Cards left</h2>
      <ul>
        {cardsLeft(position).map((family) => (
          <li key={family[0]!.rank}>
            {family.map(({ rank, left }) => (
              <span key={rank} data-none={left === 0 || undefined}>
                <b>{rankIndex(rank)}</b> <small>×{left}</small>{' '}
              </span>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Row({ name, value }: { name: string; value: string | number }): ReactElement {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Record(): ReactElement {
  const { played, wins, streak, bestScore, bestMs } = useSelect(currentStats);
  const calm = useSetting('calm');
  return (
    <section className={styles.record}>
      <h2>Your record</h2>
      <dl>
        <Row name="Played" value={played} />
        <Row name="Wins" value={wins} />
        <Row name="Win rate" value={formatShare(wins, played)} />
        <Row name="Streak" value={streak} />
        {!calm && <Row name="Best score" value={bestScore} />}
        {!calm && <Row name="Best time" value={bestMs === null ? '–' : formatTime(bestMs)} />}
      </dl>
    </section>
  );
}

export function Aside(): ReactElement {
  const game = useGame();
  const indicator = useSetting('indicator');
  const showsLeft = useSetting('cardsLeft');
  return (
    <div className={styles.aside}>
      <Record />
      {showsLeft && <CardsLeft />}
      {indicator && hasChoices(game.rules) && <Outlook />}
    </div>
  );
}
