import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { OVER_PAR, type Stats } from '../../progress/stats';
import { number } from '../../text/format';
import controls from '../common/controls.module.css';
import styles from './Statistics.module.css';

interface Bar {
  readonly name: string;
  readonly figure: string;
  readonly picture: ReactElement;
  readonly note?: string;
}

export const outOf = (part: number, whole: number): string =>
  t`${{ part: number(part) }} of ${{ whole: number(whole) }}`;

/** `share` is from 0 to 1. */
export const filledTo = (share: number): ReactElement => (
  <span>
    <i style={{ width: `${100 * share}%` }} />
  </span>
);

export function Bars({
  title,
  note,
  bars,
}: {
  title: string;
  note: string;
  bars: readonly Bar[];
}): ReactElement | null {
  if (bars.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <dl className={styles.bars}>
        {bars.map(({ name, figure, picture, note: more }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {picture}
              {figure}
              {more && <small>{more}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <p className={controls.soft}>{note}</p>
    </>
  );
}

export function MovesOverPar({ stats }: { stats: Stats }): ReactElement | null {
  const most = Math.max(0, ...Object.values(stats.overPar));
  if (most === 0) return null;
  const bars = OVER_PAR.map((from, index) => {
    const wins = stats.overPar[from] ?? 0;
    const next = OVER_PAR[index + 1];
    const range = next ? t`${from}–${{ to: next - 1 }}` : t`${from} or more`;
    return { name: from === 0 ? t`Par` : range, figure: number(wins), picture: filledTo(wins / most) };
  });
  return (
    <Bars
      title={t`Moves over par`}
      note={t`Wins without help. Par is the fewest moves that win the deal or, where that is not proved, the fewest known.`}
      bars={bars}
    />
  );
}
