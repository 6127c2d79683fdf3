import { memo, useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { Card } from '../../engine/cards';
import { Face } from '../cards/Face';
import { useApp } from '../context';
import styles from './CardView.module.css';
import type { Layout } from './layout';
import { rest, travel, type Spot } from './motion';
import type { Placement } from './placement';

/** Each has a shape of its own as well as a colour. */
export type Mark = 'hint' | 'partner' | 'blamed' | 'better' | 'cover' | 'refused';

interface Props extends Placement {
  readonly card: Card;
  readonly layout: Layout;
  readonly selected: boolean;
  readonly mark: Mark | undefined;
  /** While a review or a solution is on the table. */
  readonly locked: boolean;
  /** For a card of the latest removal: where it meets its partner. */
  readonly viaX: number | undefined;
  readonly viaY: number | undefined;
}

const SMALL_CARD = 74;

export const CardView = memo(function CardView(props: Props): ReactElement {
  const { card, layout, x, y, z, zone, tilt, order, label, covered, selected, mark, locked, viaX, viaY } =
    props;
  const app = useApp();
  const picture = useRef<HTMLDivElement>(null);
  // A face is drawn when it is first needed, and kept, since a card is seen as it turns over or flies off.
  const shows = zone !== 'stock' && zone !== 'gone';
  const [seen, setSeen] = useState(shows);
  if (shows && !seen) setSeen(true);
  const last = useRef<{ spot: Spot; layout: Layout }>(null);

  useLayoutEffect(() => {
    const spot = { x, y, zone, tilt, order };
    const before = last.current;
    last.current = { spot, layout };
    const {
      event,
      settings: { speed },
    } = app.store.getState();
    if (!before) {
      const fromStock: Spot = { ...spot, ...layout.stock, zone: 'stock' };
      // The page opens on a game already dealt. Any later deal has been announced by an event.
      if (label && event) travel(picture.current!, fromStock, spot, null, speed, true);
    } else if (before.layout !== layout) {
      rest(picture.current!);
    } else if (before.spot.x !== x || before.spot.y !== y) {
      const via = viaX === undefined || viaY === undefined ? null : { x: viaX, y: viaY };
      travel(picture.current!, before.spot, spot, via, speed, false);
    }
  }, [app, layout, x, y, zone, tilt, order, label, viaX, viaY]);

  const classes = [
    styles.card,
    styles[zone],
    selected && styles.lifted,
    mark === 'refused' && styles.refused,
  ];
  const dim = (covered || (zone === 'waste' && !label)) && mark !== 'partner';
  const inert = covered || locked;
  return (
    <div
      className={classes.filter(Boolean).join(' ')}
      style={{ transform: `translate(${x}px, ${y}px) rotate(${tilt}deg)`, zIndex: z }}
      data-zone={zone}
    >
      <div ref={picture} className={styles.picture} aria-hidden="true">
        {seen && <Face card={card} small={layout.cardWidth < SMALL_CARD} />}
        {dim && <div className={styles.veil} />}
        {mark && mark !== 'refused' && <div className={styles.ring} data-mark={mark} />}
        <div className={styles.back} />
      </div>
      {label && (
        <button
          className={styles.target}
          data-target={card}
          data-hint={mark === 'hint' ? '' : undefined}
          aria-label={label}
          aria-disabled={inert || undefined}
          aria-pressed={selected}
          tabIndex={inert ? -1 : 0}
        />
      )}
    </div>
  );
});
