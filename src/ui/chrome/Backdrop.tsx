import { memo, type ReactElement } from 'react';
import styles from './Chrome.module.css';

/** Giza at dusk, barely there. */
export const Backdrop = memo(function Backdrop(): ReactElement {
  return (
    <svg
      className={styles.backdrop}
      viewBox="0 0 1600 420"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <path
        d="M20 340 230 110l50 230zm330 0 110-120 25 120zm800 0 130-140 30 140zm200 0L1530 150l40 190z"
        fill="#fff"
        opacity=".035"
      />
      <path
        d="m230 110 210 230H280zm230 110 110 120h-85zm820-20 130 140h-100zm250-50 180 190h-140z"
        opacity=".12"
      />
      <path d="M0 320q220-24 470 8t520-8 610 2v98H0z" opacity=".12" />
      <path d="M0 372q300-40 640-10t960-18v76H0z" opacity=".12" />
    </svg>
  );
});
