import type { ReactElement } from 'react';
import { placeOf, stagesOf } from '../../challenges/journey';
import { hasWon } from '../../progress/savedAttempt';
import { wayOf } from '../../progress/ways';
import { describeStanding, placeName } from '../../text/journey';
import { useSelect } from '../context';
import styles from './Journey.module.css';
import { useStars } from './useStars';

/** For the end panel: where the stage that was won leaves the player. */
export function StageResult(): ReactElement | null {
  const stage = useSelect(({ attempt }) => hasWon(attempt) && wayOf(attempt).stage);
  const stars = useStars();
  if (!stage) return null;
  const place = placeOf(stage);
  return (
    <p className={styles.result}>
      <b>{placeName(place)}</b>{' '}
      <span className={styles.steps} aria-hidden="true">
        {stagesOf(place).map((each) => (
          <i key={each} data-won={stars(each) > 0 || undefined} />
        ))}
      </span>{' '}
      <span>{describeStanding(place, stars)}</span>
    </p>
  );
}
