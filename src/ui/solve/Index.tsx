import type { ReactElement } from 'react';
import { isCard, rankOf, suitOf } from '../../engine/cards';
import type { Written } from '../../notation/deck/written';
import faces from '../cards/CardFace.module.css';
import { RANK_LINES, pipsAt, rankWidth } from '../cards/shapes';
import styles from './Index.module.css';

/** A card's rank, and its suit if it has one, as large as its parent allows. */
export function Index({ card }: { readonly card: Written }): ReactElement {
  const rank = rankOf(card);
  const suit = isCard(card) ? suitOf(card) : undefined;
  const left = (suit ? -13 : 0) - rankWidth(rank) / 2;
  return (
    <svg
      className={`${faces.face} ${styles.index}`}
      data-suit={suit}
      viewBox={suit ? '-42 -32 84 64' : '-32 -32 64 64'}
      aria-hidden="true"
    >
      <path className={faces.rank} d={RANK_LINES[rank]} transform={`translate(${left} -19)`} />
      {suit && <path d={pipsAt(suit)} transform={`translate(${left + rankWidth(rank) + 18} 0)`} />}
    </svg>
  );
}
