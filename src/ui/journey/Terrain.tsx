import { memo, type ReactElement } from 'react';
import { pathOf, scatter, TALL, type Chart, type Feature } from './geography';
import styles from './Map.module.css';

const FEATURES: Record<Feature, ReactElement> = {
  waves: (
    <path
      d="M-18 0q4-5 9 0t9 0 9 0M-6 9q4-5 9 0t9 0 9 0"
      fill="none"
      stroke="var(--ripple)"
      strokeWidth="1.5"
    />
  ),
  dune: (
    <>
      <path d="M-34 6Q-14-2-2-10 2 0-8 7z" fill="var(--sand-lit)" />
      <path d="M-2-10Q14-4 34 7H-8Q2 0-2-10" fill="var(--sand-shaded)" />
    </>
  ),
  cliffs: (
    <>
      <path d="m-34 12 10-18 9-2 7-11 17 1 7 13 9 2 9 15z" fill="var(--rock)" />
      <path d="m9-18 7 13 9 2 9 15H6l-3-16zm-24 10 3 20h-9z" fill="var(--rock-shaded)" />
    </>
  ),
  palms: (
    <>
      <path d="M0 8Q-2-4 2-13M8 9q1-7 4-12" fill="none" stroke="var(--trunk)" strokeWidth="2" />
      <path
        d="M2-13q-9-3-12 6 6-5 12-6-6-9-12-4 7 0 12 4 1-10 8-9-5 3-8 9 9-6 13 1-7-2-13-1M12-3q-6-2-8 4 4-3 8-4 0-7 5-6-3 2-5 6 7-2 9 4-4-3-9-4"
        fill="var(--leaf)"
        stroke="var(--leaf)"
        strokeWidth="1.6"
      />
    </>
  ),
};

/** The sea, the river with its fields, and the desert. It runs on past the map's edges, to fill any window. */
export const Terrain = memo(function Terrain({ chart }: { chart: Chart }): ReactElement {
  const [nile, coast] = [pathOf(chart, 'nile'), pathOf(chart, 'coast')];
  const streams = pathOf(chart, 'westBranch') + pathOf(chart, 'eastBranch') + pathOf(chart, 'canal');
  const sea = `${coast}L${chart.at([1300, -900]).join()} ${chart.at([-900, -900]).join()}z`;
  const [lakeX, lakeY] = chart.at([235, 1295]);
  return (
    <svg className={styles.terrain} viewBox={`0 0 ${chart.width} ${chart.height}`} aria-hidden="true">
      <g fill="none">
        <path d={nile} stroke="var(--sand-lit)" strokeWidth="150" opacity=".45" />
        <path d={pathOf(chart, 'delta')} fill="var(--field)" />
        <path d={nile + streams} stroke="var(--field)" strokeWidth="44" />
        <path d={nile} stroke="var(--field)" strokeWidth="76" />
        <g stroke="var(--crop)" strokeLinecap="butt">
          <path d={nile} strokeWidth="76" strokeDasharray="13 22 7 15 20 31" />
          <path d={streams} strokeWidth="44" strokeDasharray="9 19 14 25" />
        </g>
        <path d={nile} stroke="var(--shore)" strokeWidth="31" />
        <path d={streams} stroke="var(--shore)" strokeWidth="15" />
        <path d={sea} fill="var(--sea)" stroke="var(--shore)" strokeWidth="7" />
        <ellipse
          cx={lakeX}
          cy={lakeY}
          rx="80"
          ry="52"
          fill="var(--river)"
          stroke="var(--shore)"
          strokeWidth="3"
        />
        <path d={streams} stroke="var(--river)" strokeWidth="10" />
        <path d={nile} stroke="var(--river)" strokeWidth="25" />
        <path
          d={coast}
          stroke="var(--river)"
          strokeWidth="26"
          transform={`translate(${chart === TALL ? '0 -16' : '-16'})`}
        />
        <path d={nile} stroke="var(--ripple)" strokeWidth="1.5" strokeDasharray="14 34 5 22" />
      </g>
      {scatter(chart).map(({ feature, at, size }) => (
        <g key={at.join()} transform={`translate(${at.join()}) scale(${size})`}>
          {FEATURES[feature]}
        </g>
      ))}
    </svg>
  );
});
