import type { ReactElement } from 'react';
import { useLateParts } from '../lateParts';
import type { MORE_ICONS } from './moreIcons';

/** One set: strokes on a grid of 24. */
const PATHS = {
  undo: 'M8 5 3.5 9.5 8 14M4 9.5h10.5a5.2 5.2 0 0 1 0 10.4H10',
  redo: 'm16 5 4.5 4.5L16 14m4-4.5H9.5a5.2 5.2 0 0 0 0 10.4H14',
  restart: 'M4.5 4v5h5M5 8.7A8 8 0 1 1 4.3 14',
  redeal: 'M19.5 4v5h-5m4.5-.3A8 8 0 1 0 19.7 14',
  turn: 'M4 16q8-13 16-2m.5-5v5.5H15',
  hint: 'M9.5 21h5M9 17.5c0-3-3.2-4-3.2-8.2a6.2 6.2 0 0 1 12.4 0c0 4.2-3.2 5.2-3.2 8.2z',
  deal: 'M7.5 3h9a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2h-9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6m-3-3h6',
  sound: 'M3.5 9.5v5H7l5 4.5V5L7 9.5zM15.5 9q2.2 3 0 6m3-8.5q4 5.5 0 11',
  muted: 'M3.5 9.5v5H7l5 4.5V5L7 9.5zM16 9.5l5 5m0-5-5 5',
  menu: 'M4 6.5h16M4 12h16M4 17.5h16',
  daily:
    'M5.5 5.5h13A1.5 1.5 0 0 1 20 7v12a1.5 1.5 0 0 1-1.5 1.5h-13A1.5 1.5 0 0 1 4 19V7a1.5 1.5 0 0 1 1.5-1.5zM4 10.5h16M8.5 3v4.5m7-4.5v4.5',
  stats: 'M6 20v-7m6 7V4m6 16V9',
  share: 'M12 15V3.5m-4 4 4-4 4 4M7.5 11.5H5v9h14v-9h-2.5',
  settings:
    'M3.5 7.5H12m5 0h3.5m-17 9H7m5 0h8.5M12 7.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0zm-5 9a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0z',
  help: 'M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0zm6.3-2.5a2.7 2.7 0 1 1 4 2.3q-1.3.7-1.3 2m0 3.1v.1',
  close: 'm6 6 12 12M18 6 6 18',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  down: 'm6 9.5 6 6 6-6',
};

export type IconName = keyof typeof PATHS | keyof typeof MORE_ICONS;

export function Icon({ name, filled }: { name: IconName; filled?: boolean }): ReactElement {
  const paths: Partial<Record<IconName, string>> = { ...PATHS, ...useLateParts().icons };
  return (
    <svg
      width="22"
      height="22"
      viewBox="0 0 24 24"
      fill={filled ? 'currentColor' : 'none'}
      stroke="currentColor"
      strokeWidth="1.8"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={paths[name]} />
    </svg>
  );
}
