import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { currentStats } from '../../store/state';
import { screenText } from '../../text/en/screen';
import { clock } from '../../text/intl';
import { useSelect, useSetting } from '../context';
import { useText } from '../useText';
import styles from './Aside.module.css';

export function Record(): ReactElement {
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
