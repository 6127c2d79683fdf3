import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { standingAt, totalStars } from '../../progress/playerRank';
import { hasWon } from '../../progress/savedAttempt';
import { isRecorded } from '../../progress/ways';
import { gainAtTable } from '../../store/game/rank';
import { useSelect } from '../context';
import { Emblem } from './Emblem';
import styles from './Rank.module.css';
import { RankLine } from './RankLine';
import { useNewRank } from './useNewRank';
import { playerRankName } from './words';

/** The last rank has no step to show, so its emblem stays. */
function Step(): ReactElement {
  const stars = useSelect(({ progress }) => totalStars(progress));
  const added = useSelect((state) => gainAtTable(state).added);
  const newRank = useNewRank();
  const { rank, next } = standingAt(stars);
  if (!rank || (next && !newRank)) return <RankLine stars={stars} added={added} />;
  const title = playerRankName(rank);
  return (
    <p className={styles.reached} data-new={!!newRank || undefined}>
      <span>
        <Emblem rank={rank} />
      </span>
      <span>
        {newRank
          ? t({ context: 'a player’s rank', message: `New rank: ${title}` })
          : plural({ count: stars }, { one: `${title}, # star`, other: `${title}, # stars` })}
      </span>
    </p>
  );
}

/** For the end panel: the step towards the next rank, or the rank that the win has reached. */
export function RankResult(): ReactElement | false {
  const shows = useSelect(
    ({ attempt, settings }) => hasWon(attempt) && isRecorded(attempt) && !settings.calm,
  );
  // A late third star can bring the rank after the panel has been read out.
  return (
    shows && (
      <div aria-live="polite">
        <Step />
      </div>
    )
  );
}
