import { memo, type ReactElement } from 'react';
import { MARGIN } from './banks';
import { FEATURES } from './features';
import { ems, written, type Chart } from './geography';
import { landOf } from './land';
import styles from './Terrain.module.css';
import { scatter } from './scatter';

const paths = (shapes: readonly string[]): ReactElement[] =>
  shapes.map((shape, index) => <path key={index} d={shape} />);

/** The sea, the river with its fields, and the desert. It uses no filter, since those make scrolling stutter. */
export const Terrain = memo(function Terrain({ chart }: { chart: Chart }): ReactElement {
  const { terraces, green, fields, water, streams, channel, coast, islands } = landOf(chart);
  const width = chart.width + 2 * MARGIN;
  return (
    <svg
      className={styles.terrain}
      style={{ left: ems(-MARGIN), width: ems(width), height: ems(chart.height) }}
      viewBox={`${-MARGIN} 0 ${width} ${chart.height}`}
      aria-hidden="true"
    >
      <defs>
        {Object.entries(FEATURES).map(([name, picture]) => (
          <g key={name} id={`map-${name}`}>
            {picture}
          </g>
        ))}
      </defs>
      <g className={styles.terraces}>{paths(terraces)}</g>
      <g className={styles.verge}>{paths(green)}</g>
      <g className={styles.green}>{paths(green)}</g>
      <g className={styles.fields}>{paths(fields)}</g>
      {/* Every shore is drawn before any water, so that waters which meet have no line between them. */}
      <g className={styles.shores}>
        <path d={water} />
        <path d={streams} strokeWidth="19" />
      </g>
      <path className={styles.water} d={water} />
      <path className={styles.streams} d={streams} />
      <path className={styles.channel} d={channel} />
      <g className={styles.sea}>
        {[22, 48, 90].map((out) => (
          <path key={out} d={`${coast}V0H${-MARGIN}z`} transform={`translate(0 ${-out})`} />
        ))}
      </g>
      <path className={styles.islands} d={islands} />
      {scatter(chart).map(({ feature, at, size }, index) => (
        <use key={index} href={`#map-${feature}`} transform={`translate(${written(at)}) scale(${size})`} />
      ))}
    </svg>
  );
});
