import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { isOpen, isPassed, placeOf, stagesOf, type StarsOf } from '../../challenges/journey';
import { LAST_STAGE } from '../../notation/link';
import { hasWon } from '../../progress/savedAttempt';
import { wayOf } from '../../progress/ways';
import { describeJourney, describeStanding, placeName } from '../../text/journey';
import { useSelect } from '../context';
import styles from './Journey.module.css';
import { useStars } from './useStars';

function Ending({ stars }: { stars: StarsOf }): ReactElement {
  return (
    <p className={styles.result}>
      <b>{t`You have reached the journey’s end.`}</b>{' '}
      <span>{describeJourney(placeOf(LAST_STAGE), stars)}</span>
    </p>
  );
}

/** For the end panel: where the stage that was won leaves the player. */
export function StageResult(): ReactElement | null {
  const stage = useSelect(({ attempt }) => hasWon(attempt) && wayOf(attempt).stage);
  const stars = useStars();
  if (!stage) return null;
  if (stage === LAST_STAGE) return <Ending stars={stars} />;
  const place = placeOf(stage);
  // It is odd to hear that a place is closed just after winning there by a link.
  const hasStanding = isOpen(place, stars) || isPassed(place, stars);
  return (
    <p className={styles.result}>
      <b>{placeName(place)}</b>{' '}
      <span className={styles.steps} aria-hidden="true">
        {stagesOf(place).map((each) => (
          <i key={each} data-won={stars(each) > 0 || undefined} />
        ))}
      </span>{' '}
      <span>{hasStanding && describeStanding(place, stars)}</span>
    </p>
  );
}
