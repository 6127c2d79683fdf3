import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { currentStats } from '../../store/state';
import { clock, percent } from '../../text/format';
import { useSelect, useSetting } from '../context';
import styles from './Aside.module.css';

export function Record(): ReactElement {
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
      <h2>{t`Your record`}</h2>
      <dl>
        {row(t`Played`, stats.played)}
        {row(t`Wins`, stats.wins)}
        {row(t`Win rate`, stats.played > 0 ? percent(stats.wins / stats.played) : '–')}
        {row(t`Streak`, stats.streak)}
        {!calm &&
          row(t`Best score`, stats.wins > 0 && stats.bestScore === 0 ? t`0 without help` : stats.bestScore)}
        {!calm && row(t`Best time`, stats.bestMs === null ? '–' : clock(stats.bestMs))}
      </dl>
    </section>
  );
}
