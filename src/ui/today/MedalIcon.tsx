import type { ReactElement } from 'react';
import type { Medal } from '../../challenges/medals';

const METALS: Record<Medal, readonly [light: string, body: string, dark: string]> = {
  bronze: ['#f0bd92', '#c47f4a', '#74421f'],
  silver: ['#ffffff', '#c5cfd6', '#5f6e79'],
  gold: ['#fff2b8', '#f2bb35', '#8a5a0c'],
};

/** As high as one and a half lines of the text around it. One that is not yet `earned` is faint. */
export function MedalIcon({ medal, earned = true }: { medal: Medal; earned?: boolean }): ReactElement {
  const [light, body, dark] = METALS[medal];
  return (
    <svg
      viewBox="-16 -26 32 42"
      style={{ flex: 'none', height: '1.9em', opacity: earned ? 1 : 0.35 }}
      aria-hidden="true"
    >
      <path d="M-12-26h9l7 14h-9z" fill="#1c3a7a" />
      <path d="M12-26H3l-7 14h9z" fill="#2f7f86" />
      <circle r="14.5" fill={body} stroke={dark} />
      <circle r="11.5" fill="none" stroke={light} />
      <path d="M0-8-8 5.5H2z" fill={light} />
      <path d="M0-8 2 5.5h6z" fill={dark} />
    </svg>
  );
}
