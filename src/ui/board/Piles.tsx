import type { CSSProperties, ReactElement } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { useAfterPaint } from '../common/cardsFirst';
import { HEAP_SCALE, SMALL_CARD } from './fitBoard';
import type { Layout, Point } from './layout';
import { stockName } from './names';
import { StockAction, StockCaption, WasteCaption } from './PileWords';
import type { Shown } from './shown';
import styles from './Piles.module.css';

/** What lies under and around the stock, the wastes and the heap. Face-up cards are drawn with all the others. */
export function Piles({ source, layout }: { source: StoreApi<Shown>; layout: Layout }): ReactElement {
  const view = useAfterPaint(source, (shown) => shown.view);
  const locked = useAfterPaint(source, (shown) => !!(shown.locked || shown.end));
  const { shape, stock, wastes } = view;
  const [width, height] = [layout.cardWidth * layout.pileScale, layout.cardHeight * layout.pileScale];
  const box = (first: Point, lastX = first.x, scale = 1): CSSProperties => ({
    left: Math.min(first.x, lastX) - (scale * width) / 2,
    top: first.y - (scale * height) / 2,
    width: scale * width + Math.abs(lastX - first.x),
    height: scale * height,
  });
  const flanked = layout.arrangement === 'flanked';
  // Centred under its pile, unless a long word would then run off the table.
  const caption = (x: number): CSSProperties | undefined =>
    flanked
      ? undefined
      : { transform: `translateX(clamp(${2 - x}px, -50%, ${layout.room.width - 2 - x}px - 100%))` };
  const action = locked ? null : view.stockAction;
  const faceDown = stock.length - (shape.stock === 'open' ? 1 : 0);

  return (
    <div
      className={styles.piles}
      style={{ fontSize: width }}
      data-small={width < SMALL_CARD || undefined}
      data-flanked={flanked || undefined}
    >
      <div className={styles.heap} style={box(layout.heap, layout.heap.x, HEAP_SCALE)} />
      {shape.stock !== 'none' && (
        <div
          className={styles.tray}
          style={box(layout.stock, layout.stockTop.x)}
          data-mirrored={layout.stockTop.x < layout.stock.x || undefined}
          // A stock that can be turned is named by its button.
          {...(wastes.length > 0 ? { 'aria-hidden': true } : { role: 'img', 'aria-label': stockName(view) })}
        >
          <div
            className={styles.stock}
            data-depth={faceDown > 0 ? Math.min(2, Math.ceil((faceDown - 1) / 7)) : undefined}
          >
            {action && faceDown <= 0 && <StockAction action={action} />}
            {stock.length > 0 && <span className={styles.count}>{stock.length}</span>}
          </div>
          <StockCaption view={view} style={caption((layout.stock.x + layout.stockTop.x) / 2)} />
        </div>
      )}
      {layout.wastes.map((waste, at) => (
        <div
          key={at}
          className={styles.waste}
          style={box(waste, waste.x + 2 * layout.spread)}
          aria-hidden="true"
        >
          {at === (wastes.length - 1) / (flanked ? 1 : 2) && (
            <WasteCaption view={view} style={caption(waste.x + layout.spread)} />
          )}
        </div>
      ))}
    </div>
  );
}
