import type { ReactElement } from 'react';
import type { PlayerRank } from '../../progress/playerRank';
import styles from './Rank.module.css';

const FILES = import.meta.glob<string>('./emblems/*.svg', { eager: true, query: '?url', import: 'default' });

/** It fills its box, which should be square. The rank's name is always beside it, so it has no words of its own. */
export function Emblem({ rank }: { rank: PlayerRank }): ReactElement {
  return <img className={styles.emblem} src={FILES[`./emblems/${rank}.svg`]} alt="" draggable={false} />;
}
