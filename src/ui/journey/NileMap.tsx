import { t } from '@lingui/core/macro';
import { useEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import {
  isOpen,
  placeReached,
  PLACES,
  STAGES_PER_PLACE,
  winsAt,
  type Place,
  type StarsOf,
} from '../../challenges/journey';
import { placeName } from '../../text/journey';
import { Icon } from '../common/Icon';
import { useWide } from '../common/useMedia';
import boat from './boat.svg';
import { MOORINGS, SITES, TALL, WIDE, type Chart, type Point } from './geography';
import styles from './Map.module.css';
import { Terrain } from './Terrain';

interface Props {
  readonly stars: StarsOf;
  readonly chosen: Place;
  readonly onChoose: (place: Place) => void;
}

function pinnedAt(chart: Chart, point: Point): CSSProperties {
  const [x, y] = chart.at(point);
  return { left: `${(100 * x) / chart.width}%`, top: `${(100 * y) / chart.height}%` };
}

/** The ten places as buttons, and a boat at the one that the player has reached. */
export function NileMap({ stars, chosen, onChoose }: Props): ReactElement {
  const chart = useWide() ? WIDE : TALL;
  const chosenButton = useRef<HTMLButtonElement>(null);
  // After the dialog has opened, and again when a turn of the phone redraws the map.
  useEffect(() => void chosenButton.current!.scrollIntoView({ block: 'center' }), [chart]);

  return (
    <div className={styles.window}>
      <div
        className={styles.map}
        data-wide={chart === WIDE || undefined}
        role="group"
        aria-label={t`Map of the Nile`}
      >
        <Terrain chart={chart} />
        {PLACES.map((place, index) => {
          const [name, won, open] = [placeName(place), winsAt(place, stars), isOpen(place, stars)];
          return (
            <button
              key={place}
              ref={place === chosen ? chosenButton : undefined}
              type="button"
              className={styles.place}
              style={{ ...pinnedAt(chart, SITES[index]!), '--place': index } as CSSProperties}
              data-closed={!open || undefined}
              aria-pressed={place === chosen}
              aria-label={open ? t`${name}, ${won} of 10 won` : t`${name}, not open yet`}
              onClick={() => onChoose(place)}
            >
              <span className={styles.landmark} />
              <span className={styles.name}>
                {name}
                {!open ? (
                  <Icon name="lock" />
                ) : won === STAGES_PER_PLACE ? (
                  <Icon name="check" />
                ) : (
                  <small>{`${won}/${STAGES_PER_PLACE}`}</small>
                )}
              </span>
            </button>
          );
        })}
        <img
          className={styles.boat}
          style={pinnedAt(chart, MOORINGS[PLACES.indexOf(placeReached(stars))]!)}
          src={boat}
          alt=""
        />
      </div>
    </div>
  );
}
