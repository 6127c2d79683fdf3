import { plural, t } from '@lingui/core/macro';
import { memo, type CSSProperties, type ReactElement } from 'react';
import { isWon } from '../../engine/outcome';
import type { Position } from '../../engine/position';
import { stockAction } from '../../engine/stock';
import { Icon } from '../common/Icon';
import { useLanguage } from '../useLanguage';
import { SMALL_CARD, type Layout, type Point } from './layout';
import type { Mark } from './look';
import styles from './Piles.module.css';

interface Props {
  readonly position: Position;
  readonly layout: Layout;
  readonly mark: Mark | undefined;
  readonly locked: boolean;
}

const redealsCaption = (left: number): string =>
  left === Infinity
    ? t`Endless redeals`
    : plural(left, { 0: 'Last pass', one: '# redeal left', other: '# redeals left' });

function stockName(position: Position): string {
  const { stock, wastes, redealsLeft: left } = position;
  const cards = plural({ count: stock.length }, { 0: 'empty', one: '# card', other: '# cards' });
  if (wastes.length === 0) return t`Stock, ${cards}`;
  const redeals =
    left === Infinity
      ? t`endless redeals`
      : plural(left, { 0: 'last pass', one: '# redeal left', other: '# redeals left' });
  return stockAction(position) === 'redeal' ? t`Redeal, ${redeals}` : t`Turn stock, ${cards}, ${redeals}`;
}

/** What lies under and around the stock and the wastes. Face-up cards are drawn with all the others. */
export const Piles = memo(function Piles({ position, layout, mark, locked }: Props): ReactElement {
  useLanguage();
  const { rules, stock, wastes, redealsLeft } = position;
  const [width, height] = [layout.cardWidth * layout.pileScale, layout.cardHeight * layout.pileScale];
  const box = (first: Point, lastX = first.x): CSSProperties => ({
    transform: `translate(${first.x - width / 2}px, ${first.y - height / 2}px)`,
    width: width + lastX - first.x,
    height,
  });
  // Centred under its pile, unless a long word would then run off the table.
  const caption = (x: number): CSSProperties => ({
    transform: `translateX(clamp(${2 - x}px, -50%, ${layout.room.width - 2 - x}px - 100%))`,
  });
  const action = locked ? null : stockAction(position);
  const faceDown = stock.length - (rules.stock === 'open' ? 1 : 0);
  const pile = {
    className: styles.stock,
    style: box(layout.stock),
    'data-depth': faceDown > 0 ? Math.min(3, Math.ceil((faceDown - 1) / 7)) : undefined,
  };
  const count = stock.length > 0 && <span className={styles.count}>{stock.length}</span>;

  return (
    <div
      className={styles.piles}
      style={{ fontSize: width }}
      data-small={width < SMALL_CARD || undefined}
      data-won={isWon(position) || undefined}
    >
      <div className={styles.tray} style={box(layout.stock, layout.stockTop.x)} aria-hidden="true">
        <p className={styles.caption} style={caption((layout.stock.x + layout.stockTop.x) / 2)}>
          <b>{t({ context: 'on or under a pile', message: 'Stock' })}</b>
          {wastes.length > 0 && <span>{redealsCaption(redealsLeft)}</span>}
        </p>
      </div>
      {layout.wastes.map((waste, at) => (
        <div
          key={at}
          className={styles.waste}
          style={box(waste, waste.x + 2 * layout.spread)}
          aria-hidden="true"
        >
          {at === (wastes.length - 1) / 2 && (
            <p className={styles.caption} style={caption(waste.x + layout.spread)}>
              <b>
                {wastes.length > 1
                  ? t({ context: 'on or under a pile', message: 'Wastes' })
                  : t({ context: 'on or under a pile', message: 'Waste' })}
              </b>
            </p>
          )}
        </div>
      ))}
      {wastes.length > 0 ? (
        <button
          {...pile}
          data-target="stock"
          data-mark={mark}
          data-hint={mark === 'hint' ? '' : undefined}
          aria-label={stockName(position)}
          aria-disabled={!action || undefined}
        >
          {action && faceDown <= 0 && (
            <span className={styles.action}>
              <Icon name={action} />
              {action === 'turn'
                ? t({ context: 'on or under a pile', message: 'Turn' })
                : t({ context: 'on or under a pile', message: 'Redeal' })}
            </span>
          )}
          {count}
        </button>
      ) : (
        <div {...pile} role="img" aria-label={stockName(position)}>
          {count}
        </div>
      )}
    </div>
  );
});
