import { memo, useLayoutEffect, useRef, type CSSProperties, type ReactElement } from 'react';
import type { Card } from '../../engine/cards';
import { Back, Face } from '../cards/Face';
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
  const last = useRef<{ spot: Spot; layout: Layout }>(null);

  useLayoutEffect(() => {
    const spot = { x, y, zone, tilt, order };
    const before = last.current;
    last.current = { spot, layout };
    const { speed } = app.store.getState().settings;
    if (!before) {
      const fromStock: Spot = { ...spot, ...layout.stock, zone: 'stock' };
      if (label) travel(picture.current!, fromStock, spot, null, speed, true);
    } else if (before.layout !== layout) {
      rest(picture.current!);
    } else if (before.spot.x !== x || before.spot.y !== y || before.spot.tilt !== tilt) {
      const via = viaX === undefined || viaY === undefined ? null : { x: viaX, y: viaY };
      travel(picture.current!, before.spot, spot, via, speed, false);
    }
  }, [app, layout, x, y, zone, tilt, order, label, viaX, viaY]);

  const style = {
    transform: `translate(${x}px, ${y}px)`,
    zIndex: z,
    '--tilt': `${tilt}deg`,
  } as CSSProperties;
  const inert = covered || locked;
  return (
    <div
      className={styles.card}
      style={style}
      data-zone={zone}
      data-mark={mark}
      data-dim={covered || (zone === 'waste' && !label) || undefined}
      data-lifted={selected || undefined}
    >
      <div ref={picture} className={styles.picture} aria-hidden="true">
        <Face card={card} small={layout.cardWidth < SMALL_CARD} />
        <div className={styles.back}>
          <Back />
        </div>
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
