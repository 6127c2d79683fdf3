import type { ReactElement } from 'react';
import { placeOf } from '../../challenges/journey';
import { placeName } from '../../text/journey';

/** For the header. The places' words are not needed for a first move, so it loads late. */
export const StagePlace = ({ stage }: { stage: number }): ReactElement => (
  <span>{placeName(placeOf(stage))}</span>
);
