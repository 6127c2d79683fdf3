import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { wayOf } from '../../progress/ways';
import { currentStats } from '../../store/state';
import { clock, number, percent } from '../../text/format';
import { describeThreeStars } from '../../text/games';
import { goalName, goalSentence } from '../../text/goals';
import { placeIdea } from '../../text/journey';
import { useSelect, useSetting } from '../context';
import styles from './Aside.module.css';

const row = (name: string, value: string | number): ReactElement => (
  <div>
    <dt>{name}</dt>
    <dd>{typeof value === 'number' ? number(value) : value}</dd>
  </div>
);

/** The game in hand is no record yet. */
function Record(): ReactElement | null {
  const calm = useSetting('calm');
  const stats = useSelect(
    useShallow((state) => {
      const { played, wins, streak, bestScore, bestMs } = currentStats(state);
      return { played, wins, streak, bestScore, bestMs };
    }),
  );
  const started = useSelect(({ attempt }) => attempt.started && wayOf(attempt).counted);
  const openPiles = useSelect(({ attempt }) => wayOf(attempt).openPiles);
  if (openPiles || (stats.wins === 0 && stats.played <= Number(started))) return null;
  return (
    <section className={styles.record}>
      <h2>{t`Your record`}</h2>
      <dl>
        {row(t`Played`, stats.played)}
        {row(t`Wins`, stats.wins)}
        {row(t`Win rate`, percent(stats.wins / stats.played))}
        {row(t`Streak`, stats.streak)}
        {!calm &&
          row(t`Best score`, stats.wins > 0 && stats.bestScore === 0 ? t`0 without help` : stats.bestScore)}
        {!calm && row(t`Best time`, stats.bestMs === null ? '–' : clock(stats.bestMs))}
      </dl>
    </section>
  );
}

/** The line of messages has room for the goal alone. */
function Idea(): ReactElement | undefined {
  const place = useSelect(({ attempt }) => wayOf(attempt).place);
  return place && <p>{placeIdea(place)}</p>;
}

function ThreeStars(): ReactElement | null {
  const par = useSelect((state) => state.attempt.par);
  const goal = useSelect((state) => state.attempt.goal);
  return par ? <p>{describeThreeStars(par, goal)}</p> : null;
}

/** Heads the dialog that the header opens, since a narrow table has no room for the goal's card. */
export function GoalReminder(): ReactElement | null {
  const start = useSelect((state) => state.attempt.history.start);
  return (
    start.goal && (
      <section className={styles.reminder}>
        <b>{goalSentence(start.goal, start)}</b>
        {/* Over several boards, that sentence has said it. */}
        {start.ahead.length === 0 && <Idea />}
        <ThreeStars />
      </section>
    )
  );
}

/** A challenge is in no record, so its goal stands there. */
export function RecordOrGoal(): ReactElement {
  const goal = useSelect((state) => state.attempt.history.start.goal);
  if (!goal) return <Record />;
  return (
    <section className={styles.record}>
      <h2>{goalName(goal)}</h2>
      <Idea />
      <ThreeStars />
    </section>
  );
}
