import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { rankOf, suitOf, type Card } from '../../engine/cards';
import { outcomeNow } from '../../progress/attempt';
import { shownPosition } from '../../store/state';
import { cardNames } from '../../text/cards';
import type { Marks } from '../board/shown';
import { CardFace } from '../cards/CardFace';
import { useSelect } from '../context';
import { coachMarks } from './marks';
import styles from './OpenPiles.module.css';

function Pile({
  label,
  cards,
  marks,
}: {
  label: string;
  cards: readonly Card[];
  marks?: Marks;
}): ReactElement {
  return (
    <div className={styles.pile}>
      <small>{label}</small>
      <div role="img" aria-label={cardNames(cards)} aria-hidden={cards.length === 0 || undefined}>
        {cards.map((card) => (
          <span key={card} data-lit={marks?.has(card) || undefined}>
            <CardFace rank={rankOf(card)} suit={suitOf(card)} pack="plain" small height={133} />
          </span>
        ))}
      </div>
    </div>
  );
}

/** The piles laid open, since an endgame must be reasoned out and not guessed. */
export function OpenPiles(): ReactElement | null {
  const { stock, wastes } = useSelect(shownPosition);
  const viewer = useSelect((state) => state.viewer);
  const warning = useSelect((state) => state.warning);
  const trial = useSelect((state) => state.trial);
  const attempt = useSelect((state) => state.attempt);
  const isOver = outcomeNow(attempt) !== 'playing' && !attempt.solved;
  if (wastes.length === 0 || (isOver && !viewer)) return null;
  const marks = coachMarks({ attempt, viewer, warning, trial })?.marks;
  return (
    <div className={styles.piles}>
      <Pile label={t`Stock, next first`} cards={stock} marks={marks} />
      {wastes.map((waste, at) => (
        <Pile key={at} label={t`Waste, top first`} cards={[...waste].reverse()} marks={marks} />
      ))}
    </div>
  );
}
