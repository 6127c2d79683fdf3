/** The map's small pictures. Each stands on the origin, and is lit from the left. */
import type { ReactElement } from 'react';

const palm = (transform?: string): ReactElement => (
  <g transform={transform}>
    <path d="M-3 9a9 2.5 0 1 0 0-.1" fill="var(--cast)" />
    <path d="M0 9Q-3-3 1-14" fill="none" stroke="var(--trunk)" strokeWidth="2.2" />
    <path
      d="M1-14q-11-3-14 8 6-6 14-8-7-10-15-3 8-1 15 3-2-11 6-12-5 5-6 12 8-10 15-3-8-1-15 3 12 0 13 10-5-8-13-10-7 3-7 11 3-7 7-11"
      fill="var(--leaf)"
      stroke="var(--leaf)"
      strokeWidth="1.3"
    />
  </g>
);

const camel = (transform: string): ReactElement => (
  <g transform={transform}>
    <path d="M-9-6q0-5 4-6 3-6 7 0 3 3 5 1l1-6q1-2 3-1l3 2-1 1h-2Q11-6 5-5L6 5H5L3-4 1 5H0l1-9h-6l1 9h-1l-2-8-2 8h-1z" />
    <path d="M-5-12q3-6 7 0v4h-7z" fill="var(--cloth)" />
  </g>
);

export const FEATURES = {
  waves: (
    <path
      d="M-17-3q4 4 9 0 4 4 9 0 4 4 9 0M-6 5q4 4 9 0 4 4 9 0"
      fill="none"
      stroke="var(--ripple)"
      strokeWidth="1.5"
    />
  ),
  palm: palm(),
  palms: (
    <>
      {palm('matrix(-.8 0 0 .8 -11 -2)')}
      {palm('matrix(.7 0 0 .7 13 3)')}
      {palm('matrix(1 0 0 1.15 0 2)')}
    </>
  ),
  plots: (
    <>
      <path d="m-30-10 17-5 6 19-17 5zM8 4l18-5 3 11-18 5z" fill="var(--crop-1)" />
      <path d="m-11-16 12-3 6 19-12 3zM-23 11l15-4 3 10-15 4z" fill="var(--crop-2)" />
      <path d="m4-15 17-5 5 17-17 5z" fill="var(--crop-3)" />
      <path d="m-5 6 11-3 4 15-11 3z" fill="var(--crop-4)" />
    </>
  ),
  reeds: (
    <g fill="var(--leaf)" stroke="var(--leaf)">
      <path d="M0 6V-9M-2 6q-1-7-5-11M2 6q1-6 5-9M-4 6l-5-4M4 6l5-3" fill="none" />
      <path d="m0-8-4-5q4-3 8 0zM-6-4l-6-2q1-4 6-4zM6-2l1-6q4 0 5 4z" />
    </g>
  ),
  ibis: (
    <>
      <path d="M-1 0v7m3-7 1 7M4-6q3-2 1-7 4-3 8 4" fill="none" stroke="var(--trunk)" strokeWidth="1.3" />
      <path d="M-9 0q4-9 13-8 4 3 0 7-5 3-13 1" fill="var(--wall)" />
    </>
  ),
  village: (
    <>
      {palm('matrix(.8 0 0 .9 9 -7)')}
      <path d="M-19 9a21 4 0 1 0 0-.1" fill="var(--cast)" />
      <path d="M-18 9V-2h10v-7q6-9 12 0V0h14v9z" fill="var(--wall)" />
      <path d="M0 9v-22q3 1 4 4V9zm14 0V0h4v9zm-25 0V-2h3V9z" fill="var(--rock)" />
      <path d="M-6 9V3h3v6zm1-13v-3h2v3zM-16 4V1h2v3zM8 6V3h3v3z" fill="var(--lamp)" />
    </>
  ),
  dunes: (
    <>
      <path
        d="M-6-2Q10-8 20-17q8 9 34 17-30 3-60-2M-52 12Q-28 6-10-12 4 4 36 13q-46 5-88-1"
        fill="var(--sand-lit)"
      />
      <path
        d="M20-17q8 9 34 17-16 2-30 1 3-6-3-9t-1-9M-10-12Q4 4 36 13q-24 3-48 2 10-8 3-14t-1-13"
        fill="var(--sand-shaded)"
      />
    </>
  ),
  ripples: (
    <path
      d="M-30-4q12-6 24-2t22-3M-18 5q12-5 22-1t26-3M-24 13h.1m9 1h.1M24-9h.1"
      fill="none"
      stroke="var(--sand-shaded)"
      strokeWidth="1.6"
    />
  ),
  cliffs: (
    <>
      <path d="M-48 16a52 6 0 1 0 0-.1" fill="var(--cast)" />
      <path d="M-50 16q12-6 15-20l12-3 4-16q14-4 29-1l5 16 15 2q5 15 20 22-50 7-100 0" fill="var(--rock)" />
      <path
        d="m10-24 5 16 15 2q5 15 20 22l-34 3L6 2 3-21zM-23-7l6 12-3 14-8-1 2-13z"
        fill="var(--rock-shaded)"
      />
      <path
        d="M-18-23q14-3 27-1M-34-4l10-2M16-8l13 2M-16-12H0M-12 2H1m-8 8H7M-39 8h8"
        fill="none"
        stroke="var(--sand-lit)"
        strokeWidth="1.3"
      />
    </>
  ),
  pyramids: (
    <>
      <path d="M-32 12a36 4 0 1 0 0-.1" fill="var(--cast)" />
      <path d="m6 8 16-19L26 10zm-38 3L-8-20-2 14z" fill="var(--sand-lit)" />
      <path d="M22-11 37 7l-11 3zM-8-20 17 9-2 14z" fill="var(--rock-shaded)" />
    </>
  ),
  caravan: (
    <g fill="var(--trunk)">
      <path d="M-42 7a44 3 0 1 0 0-.1" fill="var(--cast)" />
      {camel('translate(-28 1)')}
      {camel('translate(0 2)')}
      {camel('translate(28 1)')}
    </g>
  ),
  compass: (
    <g fill="none" stroke="var(--ripple)">
      <circle r="27" />
      <circle r="23" strokeWidth="3" strokeDasharray="1 3.517" strokeLinecap="butt" />
      <path d="M-18-18 0-6l18-12L6 0l12 18L0 6l-18 12L-6 0z" fill="var(--river)" />
      <path d="M0-42 6-6l30 6L6 6 0 36-6 6l-30-6 30-6z" fill="#fbf3df" stroke="none" />
      <path d="M0 0v-42l6 36zh36L6 6zv36L-6 6zh-36l30-6z" fill="var(--gold-deep)" stroke="none" />
    </g>
  ),
};

export type Feature = keyof typeof FEATURES;
