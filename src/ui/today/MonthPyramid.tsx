import { useId, type ReactElement } from 'react';
import { datesOfMonth } from '../../notation/dates';
import type { Stone } from '../../progress/today';
import { blocksOf } from './masonry';
import styles from './MonthPyramid.module.css';
import { reliefOf } from './reliefs';

interface Props {
  readonly month: string;
  readonly stones: readonly Stone[];
  /** The date whose stone is seen to come down. */
  readonly laying?: string;
}

/** It stands on the origin. Stones are laid in the order of their dates, with no gaps, so that none hangs in the air. */
function Pyramid({ month, stones, laying }: Props): ReactElement {
  const blocks = blocksOf(datesOfMonth(month).length);
  return (
    <g className={styles.pyramid}>
      {blocks.map(({ points }) => (
        <polygon key={points} points={points} className={styles.planned} />
      ))}
      {stones.map(({ date, gilded }, index) => {
        const { points, lit, shaded, face } = blocks[index]!;
        return (
          <g key={date} data-stone={gilded ? 'gilded' : 'plain'} data-laying={date === laying || undefined}>
            <polygon points={points} />
            <polyline points={lit} className={styles.lit} />
            <polyline points={shaded} className={styles.shaded} />
            <g transform={face}>
              <path d={reliefOf(date)} className={styles.lit} transform="translate(.5 .6)" />
              <path d={reliefOf(date)} className={styles.cut} />
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** The pyramid alone, for the shelf. */
export const SmallPyramid = (props: Props): ReactElement => (
  <svg viewBox="-104 -116 208 117" className={styles.small} aria-hidden="true">
    <Pyramid {...props} />
  </svg>
);

const STARS = 'M-168-52h0M-121-66h0M-64-118h0M-38-134h0M44-128h0M78-96h0M152-72h0M-86-84h0M118-60h0M22-140h0';
const PALM =
  'M-1 0q3-14 0-27-8 1-12 9 0-9 9-11-7-3-14 1 5-8 15-4-3-6-9-7 9-2 12 6 4-7 12-5-7 2-9 7 9-3 14 5-7-4-13-2 8 3 8 11-4-8-10-10 4 13 2 27z';

/** The pyramid at dawn: the sun rises as the month is built. It fills its parent, and unless `close` loses its sides in a narrow one. */
export function MonthScene({ close, ...props }: Props & { readonly close?: boolean }): ReactElement {
  const sky = useId();
  const built = props.stones.length / datesOfMonth(props.month).length;
  return (
    <svg
      viewBox={close ? '-112 -122 224 132' : '-190 -146 380 166'}
      preserveAspectRatio={close ? 'xMidYMax meet' : 'xMidYMax slice'}
      className={styles.scene}
      aria-hidden="true"
    >
      <linearGradient id={sky} x2="0" y2="1">
        <stop stopColor="#0a2c38" />
        <stop offset="0.5" stopColor="#16565e" />
        <stop offset="0.8" stopColor="#7c7c62" />
        <stop offset="1" stopColor="#e9a55c" />
      </linearGradient>
      <path d="M-190-146h380V0h-380z" fill={`url(#${sky})`} />
      <path d={STARS} stroke="#fbf3df" strokeWidth="1.4" strokeLinecap="round" opacity={0.75 - built * 0.6} />
      <g transform={`translate(${128 - built * 22} ${-14 - built * 46})`} fill="#ffe3a1">
        <circle r="34" opacity="0.08" />
        <circle r="23" opacity="0.14" />
        <circle r="14" />
      </g>
      <path d="M-190-9q40-14 90-3t110 0 95-3 85-2V2h-380z" fill="#96653f" />
      <path d="M-190-1q90-4 190-1t190-1v24h-380z" fill="#6b452e" />
      <Pyramid {...props} />
      <path d="M-190 6q70-6 160 3t220-3v15h-380z" fill="#452e24" />
      <g fill="#1d2523">
        <path d={PALM} transform="translate(-152 9) scale(1.25)" />
        <path d={PALM} transform="translate(-128 9) scale(-0.85 0.85)" />
      </g>
    </svg>
  );
}
