import type { CSSProperties, ReactElement } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { useAfterPaint } from '../common/cardsFirst';
import { padOf, spotsIn, type Box, type Fan } from './fan';
import styles from './FannedPiles.module.css';
import { SMALL_CARD } from './fitBoard';
import type { Layout } from './layout';
import { pileNames } from './names';
import { StockAction, StockCaption, WasteCaption } from './PileWords';
import piles from './Piles.module.css';
import type { Shown } from './shown';

const styleOf = ({ x, y, width, height }: Box): CSSProperties => ({
  left: x - width / 2,
  top: y - height / 2,
  width,
  height,
});

/** What lies under and around open piles: the button that turns the stock, and a tray for each pile's part of a line. */
export function FannedPiles(props: {
  source: StoreApi<Shown>;
  layout: Layout;
  fan: Fan;
}): ReactElement | null {
  const { source, layout, fan } = props;
  const view = useAfterPaint(source, (shown) => shown.view);
  const locked = useAfterPaint(source, (shown) => !!(shown.locked || shown.end));
  if (view.shape !== layout.shape) return null;
  const { button, width } = fan;
  const height = layout.cardHeight * layout.pileScale;
  const sizes = view.wastes.map((waste) => waste.length);
  const spots = spotsIn(fan, view.stock.length, sizes);
  const [first, last] = [button.x - (fan.way * button.width) / 2, fan.start + fan.way * fan.length];
  const whole = { ...button, x: (first + last) / 2, width: Math.abs(last - first) };
  const heap = { ...layout.heap, width: layout.cardWidth * layout.heapScale };

  /** The tray of its top card speaks for the whole pile. */
  const traysOf = (name: string | null, pile: number): ReactElement[] =>
    fan.lines.flatMap((y) => {
      const xs = spots[pile]!.flatMap((spot) => (spot.y === y ? spot.x : []));
      if (xs.length === 0) return [];
      const [left, right] = [Math.min(...xs), Math.max(...xs)];
      return (
        <div
          key={y}
          className={pile === 0 ? piles.tray : piles.waste}
          style={styleOf({ x: (left + right) / 2, y, width: right - left + width, height })}
          {...(name && y === spots[pile]![0]!.y && { role: 'img', 'aria-label': name })}
        />
      );
    });

  return (
    <>
      <div
        className={piles.piles}
        style={{ fontSize: width, '--pad': `${padOf(width)}px` } as CSSProperties}
        data-small={width < SMALL_CARD || undefined}
      >
        <div
          className={piles.heap}
          style={styleOf({ ...heap, height: layout.cardHeight * layout.heapScale })}
        />
        {pileNames(view).map(traysOf)}
        <div
          className={styles.button}
          style={styleOf(button)}
          data-ready={(view.stockAction && !locked) || undefined}
          aria-hidden="true"
        >
          {view.stockAction && <StockAction action={view.stockAction} />}
        </div>
        <div
          className={styles.captions}
          style={styleOf(whole)}
          data-one-line={layout.arrangement === 'flanked' || undefined}
          data-mirrored={fan.way < 0 || undefined}
          aria-hidden="true"
        >
          <StockCaption view={view} />
          <WasteCaption view={view} />
        </div>
      </div>
      {sizes.length > 1 &&
        spots.slice(1).map(([top], at) => (
          <b
            key={at}
            className={styles.number}
            style={{ left: top!.x, top: top!.y + height / 2 }}
            aria-hidden="true"
          >
            {at + 1}
          </b>
        ))}
    </>
  );
}
