import { memo, type ReactElement } from 'react';
import { rankOf, suitOf, valueOf, type Card, type Suit } from '../../engine/cards';
import { rankIndex } from '../../text/words';
import styles from './Face.module.css';

/** Pips in each row, by value; stacked as a pyramid where the number allows. */
const PIP_ROWS = [
  [],
  [],
  [1, 1],
  [1, 2],
  [2, 2],
  [2, 1, 2],
  [1, 2, 3],
  [2, 3, 2],
  [3, 2, 3],
  [3, 3, 3],
  [1, 2, 3, 4],
];

function pip(suit: Suit, x: number, y: number, size: number): ReactElement {
  return (
    <use
      key={`${x} ${y}`}
      href={`#suit-${suit}`}
      transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`}
    />
  );
}

function body(card: Card, small: boolean): ReactElement | ReactElement[] {
  const suit = suitOf(card);
  const rows = PIP_ROWS[valueOf(card)];
  if (!rows?.length) {
    return (
      <>
        <use href={`#art-${rankOf(card)}`} x="8" y="46" />
        {rows && pip(suit, 50, 110, 30)}
      </>
    );
  }
  if (small) return pip(suit, 50, 93, 58);
  const size = [0, 0, 31, 22, 18][rows.length]!;
  const pitch = size * 1.16;
  return rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, at) =>
      pip(suit, 50 + (at - (count - 1) / 2) * pitch, 89 + (row - (rows.length - 1) / 2) * pitch, size),
    ),
  );
}

/** On a `small` card the index is larger, and one big pip stands for them all. */
export const Face = memo(function Face({ card, small }: { card: Card; small: boolean }): ReactElement {
  const index = rankIndex(rankOf(card));
  return (
    <svg className={`${styles.art} ${styles[suitOf(card)]}`} viewBox="0 0 100 140" aria-hidden="true">
      <text
        x={index === '10' ? 4 : 8}
        y={small ? 42 : 35}
        fontSize={small ? 47 : 35}
        letterSpacing={small ? -4 : -2}
      >
        {index}
      </text>
      {small ? pip(suitOf(card), 78, 25, 33) : pip(suitOf(card), 79, 22, 26)}
      {body(card, small)}
    </svg>
  );
});

export function SuitSign({ suit }: { suit: Suit }): ReactElement {
  return (
    <svg className={styles.sign} viewBox="0 0 24 24" aria-hidden="true">
      <use href={`#suit-${suit}`} />
    </svg>
  );
}
