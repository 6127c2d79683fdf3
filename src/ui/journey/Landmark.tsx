import type { CSSProperties, ReactElement } from 'react';
import { PLACES, type Place } from '../../challenges/journey';
import styles from './Landmark.module.css';

/** A place's small picture, one em wide. */
export const Landmark = ({ place }: { place: Place }): ReactElement => (
  <span className={styles.landmark} style={{ '--place': PLACES.indexOf(place) } as CSSProperties} />
);
