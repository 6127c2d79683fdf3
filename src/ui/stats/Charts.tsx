import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { OVER_PAR, type Stats } from '../../progress/stats';
import { number } from '../../text/format';
import styles from './Statistics.module.css';

interface Bar {
  readonly name: string;
  readonly figure: string;
  readonly picture: ReactElement;
}

export const outOf = (part: number, whole: number): string =>
  t`${{ part: number(part) }} of ${{ whole: number(whole) }}`;

/** `share` is from 0 to 1. */
export const filledTo = (share: number): ReactElement => (
  <span>
    <i style={{ width: `${100 * share}%` }} />
  </span>
);

export function Bars({ bars }: { bars: readonly Bar[] }): ReactElement {
  return (
    <dl className={styles.bars}>
      {bars.map(({ name, figure, picture }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {picture}
            {figure}
          </dd>
        </div>
      ))}
    </dl>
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
    <details>
      <summary>{t`Moves over par`}</summary>
      <Bars bars={bars} />
    </details>
  );
}
