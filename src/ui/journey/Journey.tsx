import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { placeOf, placeReached, STAGES } from '../../challenges/journey';
import { wayOf } from '../../progress/ways';
import { Dialog } from '../common/Dialog';
import { Icon } from '../common/Icon';
import { useSelect } from '../context';
import styles from './Journey.module.css';
import { NileMap } from './NileMap';
import { PlacePanel } from './PlacePanel';
import { useStars } from './useStars';

export function Journey(): ReactElement {
  const stars = useStars();
  const playing = useSelect(({ attempt }) => !attempt.win && wayOf(attempt).stage);
  // Until the player picks one, it follows the stars: after a reload they are read only once the page is up.
  const [picked, pick] = useState(playing ? placeOf(playing) : null);
  const place = picked ?? placeReached(stars);
  const [earned, most] = [STAGES.reduce((sum, stage) => sum + stars(stage), 0), 3 * STAGES.length];
  return (
    <Dialog
      title={t`The journey`}
      size="full"
      actions={
        <span className={styles.total} role="img" aria-label={t`${earned} of ${most} stars`}>
          <Icon name="star" filled />
          {`${earned}/${most}`}
        </span>
      }
    >
      <div className={styles.journey}>
        <PlacePanel place={place} stars={stars} />
        <NileMap stars={stars} chosen={place} onChoose={pick} />
      </div>
    </Dialog>
  );
}
