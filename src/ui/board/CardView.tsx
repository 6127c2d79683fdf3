import { select, t } from '@lingui/core/macro';
import { memo, useLayoutEffect, useRef, type ReactElement } from 'react';
import { rankOf, suitOf, type Card } from '../../engine/cards';
import { cardName, spokenCards } from '../../text/cards';
import { CardFace } from '../cards/CardFace';
import { indexDepth } from '../cards/shapes';
import { travel } from './motion';
import { useLanguage } from '../useLanguage';
import styles from './CardView.module.css';
import { SMALL_CARD, type Layout } from './layout';
import type { Look, Mark } from './look';
import { inView, type Placed } from './scene';

interface Props {
  readonly card: Card;
  readonly place: Placed;
  readonly layout: Layout;
  readonly look: Look;
  readonly selected: boolean;
  readonly mark: Mark | undefined;
  readonly locked: boolean;
  /** Whether it comes from the stock when it first appears. */
  readonly dealt: boolean;
}

function nameOf(card: Card, { zone, at, others }: Placed, layout: Layout): string | null {
  if (zone !== 'board' && zone !== 'stockTop' && zone !== 'waste') return null;
  const name = cardName(card);
  if (zone === 'stockTop') return t`${name}, top of the stock`;
  if (zone === 'board') {
    const row = at + 1;
    if (others.length === 0) return t`${name}, row ${row}`;
    return select(
      { rank: rankOf(card) },
      { other: `${name}, row ${row}, covered by ${{ covers: spokenCards(others) }}` },
    );
  }
  if (layout.wastes.length > 1) return t`${name}, top of waste ${{ waste: at + 1 }}`;
  return others.length > 0
    ? t`${name}, top of the waste, over ${{ cards: spokenCards(others) }}`
    : t`${name}, top of the waste`;
}

export const CardView = memo(function CardView(props: Props): ReactElement {
  const { card, place, layout, look, selected, mark, locked, dealt } = props;
  const { x, y, z, zone, scale, others } = place;
  useLanguage();
  const picture = useRef<HTMLDivElement>(null);
  const shown = useRef<Placed>(null);

  useLayoutEffect(() => {
    if (shown.current === place) return;
    const first = shown.current === null;
    shown.current = place;
    const { from } = place;
    if (from) {
      const moved =
        from.x !== place.x || from.y !== place.y || (from.zone === 'gone') !== (place.zone === 'gone');
      if (moved && (inView(from.zone) || inView(place.zone)))
        travel(picture.current!, from, place, look.pace);
    } else if (first && dealt) {
      const delay = place.zone === 'board' ? place.at * 0.05 + (place.x / layout.cardWidth) * 0.008 : 0.4;
      travel(picture.current!, { ...place, ...layout.stock, zone: 'stock' }, place, look.pace, delay);
    }
  }, [place, layout, look, dealt]);

  const name = nameOf(card, place, layout);
  const covered = zone === 'board' && others.length > 0;
  const spread = layout.spread > 0 && (zone === 'under' || zone === 'buried');
  const unit = 100 / layout.cardWidth;
  return (
    <div
      className={styles.card}
      style={{ transform: `translate(${x}px, ${y}px) scale(${scale})`, zIndex: z }}
      data-zone={zone}
    >
      <div ref={picture} className={styles.picture} data-mark={mark} data-selected={selected || undefined}>
        <CardFace
          rank={rankOf(card)}
          suit={look.suitless?.includes(card) ? null : suitOf(card)}
          pack={look.pack}
          small={layout.cardWidth * scale < SMALL_CARD}
          height={layout.cardHeight * unit}
          shows={covered ? layout.step * unit : spread ? indexDepth(false) : undefined}
          value={look.values && !spread}
        />
      </div>
      {name && (
        <button
          className={styles.target}
          data-target={card}
          data-hint={mark === 'hint' ? '' : undefined}
          aria-label={name}
          aria-disabled={covered || locked || undefined}
          aria-pressed={selected}
          tabIndex={covered || locked ? -1 : 0}
        />
      )}
    </div>
  );
});
