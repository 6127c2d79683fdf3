import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { placeReached, STAGES } from '../../challenges/journey';
import { openDialog } from '../../store/update';
import { describeJourney } from '../../text/journey';
import { Icon } from '../common/Icon';
import { useApp } from '../context';
import styles from './Journey.module.css';
import { Landmark } from './Landmark';
import { useStars } from './useStars';

/** The way to the map, with the place that the player has reached. */
export function JourneyEntry(): ReactElement {
  const app = useApp();
  const stars = useStars();
  const place = placeReached(stars);
  return (
    <button type="button" className={styles.entry} onClick={() => openDialog(app, 'journey')}>
      <Landmark place={place} />
      <span>
        <b>{t`The journey`}</b>{' '}
        <span>
          {STAGES.some(stars) ? describeJourney(place, stars) : t`A hundred challenges up the Nile.`}
        </span>
      </span>
      <Icon name="next" />
    </button>
  );
}
