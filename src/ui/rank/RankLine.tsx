import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { STARS_FOR, standingAt } from '../../progress/playerRank';
import styles from './Rank.module.css';
import { playerRankName } from './words';

/** The step from one rank to the next, and nothing at the last. The `added` among the stars fill in. */
export function RankLine({ stars, added = 0 }: { stars: number; added?: number }): ReactElement | null {
  const { rank, next } = standingAt(stars);
  if (!next) return null;
  const [from, to] = [rank ? STARS_FOR[rank] : 0, STARS_FOR[next]];
  const fresh = Math.min(added, stars - from);
  const widthOf = (part: number): string => `${(100 * part) / (to - from)}%`;
  const title = playerRankName(next);
  const words = plural({ count: to - stars }, { one: `# star to ${title}`, other: `# stars to ${title}` });
  return (
    <div
      className={styles.line}
      role="progressbar"
      aria-label={t({ context: 'a player’s rank', message: 'Next rank' })}
      aria-valuemin={from}
      aria-valuemax={to}
      aria-valuenow={stars}
      aria-valuetext={words}
    >
      <span className={styles.track}>
        <i style={{ width: widthOf(stars - fresh - from) }} />
        {fresh > 0 && <i data-added style={{ width: widthOf(fresh) }} />}
      </span>
      <span>{words}</span>
    </div>
  );
}
