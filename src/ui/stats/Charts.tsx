import type { ReactElement } from 'react';
import { LEVELS } from '../../coach/levels';
import type { Stats } from '../../progress/stats';
import { OVER_PAR } from '../../progress/totals';
import { gameText } from '../../text/en/games';
import { statsText } from '../../text/en/stats';
import controls from '../common/controls.module.css';
import { useText } from '../useText';
import styles from './Statistics.module.css';

interface Bar {
  readonly name: string;
  readonly figure: string;
  /** From 0 to 1. */
  readonly length: number;
}

function Bars({ title, note, bars }: { title: string; note: string; bars: readonly Bar[] }): ReactElement {
  return (
    <>
      <h3>{title}</h3>
      <dl className={styles.bars}>
        {bars.map(({ name, figure, length }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <span>
                <i style={{ width: `${100 * length}%` }} />
              </span>
              {figure}
            </dd>
          </div>
        ))}
      </dl>
      <p className={controls.soft}>{note}</p>
    </>
  );
}

export function WinsByLevel({ stats }: { stats: Stats }): ReactElement | null {
  const t = useText(statsText);
  const { levels } = useText(gameText);
  if (Object.keys(stats.playedByLevel).length === 0) return null;
  const bars = LEVELS.map((level) => {
    const wins = stats.winsByLevel[level] ?? 0;
    const played = Math.max(wins, stats.playedByLevel[level] ?? 0);
    return { name: levels[level], figure: t.outOf(wins, played), length: wins / (played || 1) };
  });
  return <Bars title={t.byLevel} note={t.levelNote} bars={bars} />;
}

export function MovesOverPar({ stats }: { stats: Stats }): ReactElement | null {
  const t = useText(statsText);
  const most = Math.max(0, ...Object.values(stats.overPar));
  if (most === 0) return null;
  const bars = OVER_PAR.map((from, index) => {
    const wins = stats.overPar[from] ?? 0;
    const next = OVER_PAR[index + 1];
    return { name: t.over(from, next ? next - 1 : null), figure: t.number(wins), length: wins / most };
  });
  return <Bars title={t.overPar} note={t.parNote} bars={bars} />;
}
