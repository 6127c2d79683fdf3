import type { ReactElement } from 'react';
import { isOpen, type Place, type StarsOf } from '../../challenges/journey';
import { describeStanding, placeIdea, placeName } from '../../text/journey';
import { Icon } from '../common/Icon';
import { Reward } from '../settings/Looks';
import styles from './Journey.module.css';

interface Props {
  readonly place: Place;
  readonly stars: StarsOf;
  /** How often a closed stage of it has been tapped. Each tap has the reason shown, and read out, anew. */
  readonly refusals: number;
}

/** The plaque of the place in view: its idea, how near it is to being passed, and what that brings. */
export function PlacePanel({ place, stars, refusals }: Props): ReactElement {
  return (
    <section className={`surface ${styles.plaque}`} aria-label={placeName(place)}>
      <p className={styles.idea} aria-live="polite">
        <b>{placeName(place)}</b> {placeIdea(place)}
      </p>
      <p key={refusals} className={styles.standing} role={refusals > 0 ? 'alert' : undefined}>
        {!isOpen(place, stars) && <Icon name="lock" />}
        {describeStanding(place, stars)}
      </p>
      <Reward feat={place} />
    </section>
  );
}
