import type { ReactElement } from 'react';
import { rankOf, suitOf, type Card } from '../../engine/cards';
import { cardNames } from '../../text/cards';
import { CardFace } from '../cards/CardFace';
import styles from './Puzzles.module.css';

/** A pile laid open, since a puzzle must be reasoned out and not guessed. */
export function PileList({
  label,
  cards,
  lit,
}: {
  label: string;
  cards: readonly Card[];
  lit: readonly Card[];
}): ReactElement | null {
  if (cards.length === 0) return null;
  return (
    <div className={styles.pile}>
      <small>{label}</small>
      <div role="img" aria-label={cardNames(cards)}>
        {cards.map((card) => (
          <span key={card} data-lit={lit.includes(card) || undefined}>
            <CardFace rank={rankOf(card)} suit={suitOf(card)} pack="plain" small height={130} />
          </span>
        ))}
      </div>
    </div>
  );
}
