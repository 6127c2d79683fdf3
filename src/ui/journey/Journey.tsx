import { t } from '@lingui/core/macro';
import { useState, type ReactElement } from 'react';
import { placeOf, STAGES, type Place } from '../../challenges/journey';
import { wayOf } from '../../progress/ways';
import { Dialog } from '../common/Dialog';
import { Icon } from '../common/Icon';
import { useSelect } from '../context';
import styles from './Journey.module.css';
import { nextStage } from './map/nextStage';
import { NileMap } from './map/NileMap';
import { PlacePanel } from './PlacePanel';
import { useStars } from './useStars';

export function Journey(): ReactElement {
  const stars = useStars();
  const atTable = useSelect(({ attempt }) => wayOf(attempt).stage);
  const won = useSelect(({ attempt }) => !!attempt.win);
  const next = nextStage(stars, won ? atTable : undefined);
  const home = (!won && atTable) || (next ?? STAGES.length);
  const [seen, see] = useState<{ place: Place; refusals: number } | null>(null);
  const { place, refusals } = seen ?? { place: placeOf(home), refusals: 0 };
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
        <NileMap
          stars={stars}
          next={next}
          home={home}
          onLook={(stage) => placeOf(stage) !== place && see({ place: placeOf(stage), refusals: 0 })}
          onRefuse={(stage) => see({ place: placeOf(stage), refusals: refusals + 1 })}
        />
        <PlacePanel place={place} stars={stars} refusals={refusals} />
      </div>
    </Dialog>
  );
}
