import { t } from '@lingui/core/macro';
import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';
import { bringIntoView } from '../common/reveal';
import styles from './QrCode.module.css';

const PIXELS_A_MODULE = 3;
/** Modules a side, with the margin, and the characters that they hold. */
const SIZES = [
  { modules: 113, room: 1003 },
  { modules: 105, room: 858 },
  { modules: 97, room: 718 },
  { modules: 85, room: 520 },
];

/** That of the largest code whose modules this window can show large enough. The style sheet has the same margins. */
export function roomInCode(): number {
  const side = Math.min(innerWidth - 28, innerHeight - 84);
  return (SIZES.find(({ modules }) => modules * PIXELS_A_MODULE <= side) ?? SIZES.at(-1)!).room;
}

export function QrCode({ text }: { text: string }): ReactElement {
  const { size, data } = useMemo(() => encode(text, { ecc: 'L', border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      ref={bringIntoView}
      className={styles.code}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t`QR code`}
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}
