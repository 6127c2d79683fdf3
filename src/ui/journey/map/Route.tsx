import { t } from '@lingui/core/macro';
import { type CSSProperties, type ReactElement } from 'react';
import { isOpen, PLACES, stagesOf, STAGES, winsAt, type StarsOf } from '../../../challenges/journey';
import { placeName } from '../../../text/journey';
import { Icon } from '../../common/Icon';
import { nearBank } from './banks';
import boat from '../boat.svg';
import { ems, routeBetween, stepOf, type Chart, type Point } from './geography';
import { Landmark } from '../Landmark';
import styles from './Map.module.css';
import { Stop } from './Stop';

interface Props {
  readonly chart: Chart;
  readonly stars: StarsOf;
  readonly next: number | null;
  /** The stage that Tab leads to. */
  readonly cursor: number;
  readonly onFocus: (stage: number) => void;
  readonly onRefuse: (stage: number) => void;
}

const pinnedAt = ([x, y]: Point): CSSProperties => ({ left: ems(x), top: ems(y) });

/** All on the map that tells how far the player has come: the route, the places with their stops, and the boat. */
export function Route({ chart, stars, next, cursor, onFocus, onRefuse }: Props): ReactElement {
  const reached = next ?? STAGES.length;
  const travelled = routeBetween(chart, 1, reached);
  const closed = PLACES.find((_, index) => PLACES.slice(index).every((place) => !isOpen(place, stars)));
  return (
    <>
      {closed && (
        <div className={styles.haze} style={{ top: ems(chart.at(stepOf(stagesOf(closed)[0]!) - 1.5)[1]) }} />
      )}
      <svg className={styles.route} viewBox={`0 0 ${chart.width} ${chart.height}`} aria-hidden="true">
        <path className={styles.ahead} d={routeBetween(chart, reached, STAGES.length)} />
        <path className={styles.edging} d={travelled} />
        <path className={styles.travelled} d={travelled} />
      </svg>
      {PLACES.map((place, index) => {
        const [name, won, open] = [placeName(place), winsAt(place, stars), isOpen(place, stars)];
        return (
          <div
            key={place}
            role="group"
            aria-label={open ? t`${name}, ${won} of 10 won` : t`${name}, not open yet`}
          >
            <div
              className={styles.site}
              style={pinnedAt(chart.sites[index]!)}
              data-closed={!open || undefined}
            >
              <div style={{ fontSize: ems(chart.landmarkWidth) }}>
                <Landmark place={place} />
              </div>
              <h3>
                {!open && <Icon name="lock" />}
                {name}
              </h3>
            </div>
            {stagesOf(place).map((stage) => (
              <Stop
                key={stage}
                stage={stage}
                stars={stars(stage)}
                open={open}
                next={stage === next}
                tabbable={stage === cursor}
                style={pinnedAt(chart.stops[stage - 1]!)}
                onFocus={() => onFocus(stage)}
                onRefuse={() => onRefuse(stage)}
              />
            ))}
          </div>
        );
      })}
      <img
        className={styles.boat}
        style={pinnedAt(chart.at(stepOf(reached), nearBank(stepOf(reached)) - 29))}
        src={boat}
        alt=""
      />
    </>
  );
}
