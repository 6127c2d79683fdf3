import { plural, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import {
  isOpen,
  placeAfter,
  STAGES_PER_PLACE,
  WINS_TO_PASS,
  winsAt,
  type Place,
  type StarsOf,
} from '../../challenges/journey';
import { Reward } from '../settings/Looks';
import styles from './Journey.module.css';
import { useStars } from './useStars';

export function describeStanding(place: Place, stars: StarsOf): string {
  const won = winsAt(place, stars);
  const count = WINS_TO_PASS - won;
  if (won === STAGES_PER_PLACE) return t`All ten stages won.`;
  if (count <= 0)
    return placeAfter(place) ? t`The next place is open.` : t`You have reached the journey’s end.`;
  if (!isOpen(place, stars)) return t`Opens after seven wins at the place before.`;
  return placeAfter(place)
    ? plural(count, { one: 'One more win opens the next place.', other: '# more wins open the next place.' })
    : plural(count, { one: 'One more win ends the journey.', other: '# more wins end the journey.' });
}

/** How far the player is from passing a place, and what that brings. */
export function Standing({ place }: { place: Place }): ReactElement {
  const stars = useStars();
  return (
    <div className={styles.standing}>
      <p>{describeStanding(place, stars)}</p>
      <Reward feat={place} />
    </div>
  );
}
