import type { ReactElement } from 'react';
import type { Rules, Stock } from '../../engine/rules';
import { MiniBoard } from '../cards/MiniBoard';
import styles from './GamePicture.module.css';

/** The places of the piles' small cards. The first is the stock. */
const PILES: Partial<Record<Stock, readonly (readonly [x: number, y: number])[]>> = {
  open: [
    [39, 3],
    [46, 3],
  ],
  closed: [[46, 3]],
  three: [
    [36, 3],
    [43, 3],
    [45.5, 3],
    [48, 3],
  ],
  threeWastes: [
    [35, 3],
    [42, 3],
    [48.5, 3],
    [48.5, 12],
  ],
};

function signOf({ match, redeals, goal }: Rules): string {
  if (match === 'neighbour') return '±1';
  if (redeals === Infinity) return '∞';
  return goal === 'pack' ? '52' : '';
}

/** Most games share the pyramid, so its picture shows their piles and chief rule in the empty corners. */
function RuleSigns({ rules }: { rules: Rules }): ReactElement | null {
  if (rules.board !== 'pyramid') return null;
  return (
    <svg className={styles.signs} viewBox="0 0 56 56" aria-hidden="true">
      <text x="3" y="13">
        {signOf(rules)}
      </text>
      {PILES[rules.stock]?.map(([x, y], pile) => (
        <rect
          key={pile}
          x={x}
          y={y}
          width="6"
          height="8.5"
          rx="1"
          fill={pile === 0 ? 'var(--gold)' : undefined}
        />
      ))}
    </svg>
  );
}

export function GamePicture({ rules }: { rules: Rules }): ReactElement {
  return (
    <span className={styles.picture}>
      <MiniBoard rules={rules} />
      <RuleSigns rules={rules} />
    </span>
  );
}
