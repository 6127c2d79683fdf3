import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { hasChoices } from '../../engine/rules';
import { currentStats, shownPosition } from '../../store/state';
import { shownVerdict } from '../../store/viewer';
import { screenText } from '../../text/en/screen';
import { clock } from '../../text/intl';
import { Icon } from '../common/Icon';
import { useGame, useSelect, useSetting } from '../context';
import { useText } from '../useText';
import styles from './Aside.module.css';
import { cardsLeft } from '../../coach/cardsLeft';
import { useWide } from './useWide';

const ICONS = { winnable: 'check', unwinnable: 'close', unknown: 'help' } as const;

function Outlook(): ReactElement {
  const t = useText(screenText);
  const verdict = useSelect(shownVerdict);
  return (
    <p className={styles.outlook} data-verdict={verdict}>
      {verdict && <Icon name={ICONS[verdict]} />}
      {t.outlook[verdict ?? 'checking']}
    </p>
  );
}

function CardsLeft(): ReactElement {
  const t = useText(screenText);
  const position = useSelect(shownPosition);
  return (
    <section className={styles.left} aria-label={t.cardsLeft}>
      <h2>{t.cardsLeft}</h2>
      <ul>
        {cardsLeft(position).map((family) => (
          <li key={family[0]!.rank}>
            {family.map(({ rank, left }) => (
              <span key={rank} data-none={left === 0 || undefined}>
                <b>{rank === 'T' ? 10 : rank}</b> <small>×{left}</small>{' '}
              </span>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Record(): ReactElement {
  const t = useText(screenText).record;
  const calm = useSetting('calm');
  const stats = useSelect(
    useShallow((state) => {
      const { played, wins, streak, bestScore, bestMs } = currentStats(state);
      return { played, wins, streak, bestScore, bestMs };
    }),
  );
  const row = (name: string, value: string | number): ReactElement => (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <section className={styles.record}>
      <h2>{t.title}</h2>
      <dl>
        {row(t.played, stats.played)}
        {row(t.wins, stats.wins)}
        {row(t.winRate, stats.played > 0 ? t.percent(stats.wins / stats.played) : '–')}
        {row(t.streak, stats.streak)}
        {!calm && row(t.bestScore, stats.bestScore)}
        {!calm && row(t.bestTime, stats.bestMs === null ? '–' : clock(stats.bestMs))}
      </dl>
    </section>
  );
}

export function Aside({ roomy }: { roomy: boolean }): ReactElement {
  const { rules } = useGame();
  const wide = useWide();
  const indicator = useSetting('indicator');
  const showsLeft = useSetting('cardsLeft');
  return (
    <div className={styles.aside}>
      {wide && roomy && <Record />}
      {showsLeft && roomy && <CardsLeft />}
      {indicator && hasChoices(rules) && <Outlook />}
    </div>
  );
}
