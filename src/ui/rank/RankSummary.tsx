import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { PLAYER_RANKS, standingAt, totalStars } from '../../progress/playerRank';
import { useSelect, useSetting } from '../context';
import { Emblem } from './Emblem';
import styles from './Rank.module.css';
import { RankLine } from './RankLine';
import { playerRankName } from './words';

/** Heads the statistics. Until there is a rank, the first emblem stands faint in its place. */
export function RankSummary(): ReactElement | null {
  const calm = useSetting('calm');
  const { stars, rank } = standingAt(useSelect(({ progress }) => totalStars(progress)));
  if (calm) return null;
  return (
    <section className={styles.summary} data-unearned={!rank || undefined}>
      <Emblem rank={rank ?? PLAYER_RANKS[0]!} />
      <div>
        <h3>{rank ? playerRankName(rank) : t({ context: 'a player’s rank', message: 'No rank yet' })}</h3>
        <p>{plural({ count: stars }, { one: '# star from all games', other: '# stars from all games' })}</p>
        <RankLine stars={stars} />
      </div>
    </section>
  );
}
