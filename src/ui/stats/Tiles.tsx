import type { ReactElement } from 'react';
import styles from './Statistics.module.css';

/** Figures by their names. */
export function Tiles({ figures }: { figures: Record<string, string> }): ReactElement {
  return (
    <dl className={styles.tiles}>
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
