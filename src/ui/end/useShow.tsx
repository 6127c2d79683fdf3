/** The celebration that a win gets, by how much it was. */
import { useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { PLACES } from '../../challenges/journey';
import { starsOf } from '../../coach/stars';
import { isEndgame } from '../../engine/position';
import { LAST_STAGE } from '../../notation/link';
import { hasWon } from '../../progress/savedAttempt';
import { totalOf } from '../../progress/stats';
import { isMedal, type Reward } from '../../progress/unlocks';
import { wayOf } from '../../progress/ways';
import { earnsStars } from '../../store/coach/facts';
import { Stars } from '../common/Stars';
import { useSelect } from '../context';
import boat from '../journey/boat.svg';
import { Landmark } from '../journey/Landmark';
import { Emblem } from '../rank/Emblem';
import { useNewRank } from '../rank/useNewRank';
import { backStyle } from '../scenery/scenery';
import { Sample } from '../settings/Looks';
import { MedalIcon } from '../today/MedalIcon';
import styles from './Celebration.module.css';
import { RING, SHOWS, type Pose } from './shows';

interface Show {
  readonly name: string;
  readonly poses?: readonly Pose[];
  readonly centre?: ReactNode;
  /** Of sparks, one after another. */
  readonly bursts?: number;
  readonly style?: CSSProperties;
}

function rewardShow({ feat, looks }: Reward): Show {
  const back = looks.find((look) => look.setting === 'back');
  if (!isMedal(feat)) {
    const style = back && backStyle(back.value);
    return { name: 'place', poses: RING, centre: <Landmark place={feat} />, bursts: 4, style };
  }
  const centre = (
    <>
      {back && <Sample look={back} />}
      <MedalIcon medal={feat} />
    </>
  );
  return { name: 'medal', centre };
}

/** The ten places come back one by one, round the boat. */
const WholeJourney = (): ReactElement => (
  <>
    {PLACES.map((place, index) => (
      <span key={place} className={styles.stop} style={{ '--at': index } as CSSProperties}>
        <Landmark place={place} />
      </span>
    ))}
    <img src={boat} alt="" />
  </>
);

export function useShow(): Show {
  const attempt = useSelect((state) => state.attempt);
  const reward = useSelect((state) => state.reward);
  const rank = useNewRank();
  const wins = useSelect(({ progress }) => totalOf(progress, 'wins') + Object.keys(progress.stars).length);
  const [turn] = useState(wins);

  if (reward) return rewardShow(reward);
  if (wayOf(attempt).stage === LAST_STAGE && hasWon(attempt))
    return { name: 'ending', centre: <WholeJourney />, bursts: 8 };
  if (rank) return { name: 'rank', centre: <Emblem rank={rank} />, bursts: 2 };
  if (isEndgame(attempt.history.start.position)) {
    const starred = hasWon(attempt) && earnsStars(attempt);
    return { name: 'flourish', centre: starred && <Stars count={starsOf(attempt.win!, attempt.par)} /> };
  }
  const shows = Object.entries(SHOWS);
  const [name, poses] = shows[turn % shows.length]!;
  return { name, poses };
}
