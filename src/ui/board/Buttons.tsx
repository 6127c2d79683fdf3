import type { CSSProperties, ReactElement } from 'react';
import { useStore } from 'zustand';
import type { StoreApi } from 'zustand/vanilla';
import type { Card } from '../../engine/cards';
import { cardName } from '../../text/cards';
import { useAfterPaint } from '../common/cardsFirst';
import { useFirstFrame } from '../common/firstFrame';
import styles from './cards.module.css';
import type { Box } from './fan';
import type { Layout, Point } from './layout';
import { briefStockName, nameOf, stockName } from './names';
import { placesOf } from './places';
import type { Shown } from './shown';

const hintedIn = ({ marks = new Map() }: Shown): string =>
  [...marks].flatMap(([target, mark]) => (mark === 'hint' ? target : [])).join();

const sized = ({ width, height }: Box): CSSProperties => ({
  left: -width / 2,
  top: -height / 2,
  width,
  height,
});

/**
 * What answers a press: an unseen button over each card in view, and one over the stock. None of them travels,
 * so a tap means the same whether or not a picture has arrived.
 */
export function Buttons({
  source,
  layout,
}: {
  source: StoreApi<Shown>;
  layout: Layout;
}): ReactElement | null {
  const { view, marks, selected, locked, end } = useAfterPaint(source, (shown) => shown);
  // A hint is all that its input has to show, so it does not wait for the paint.
  useStore(source, hintedIn);
  const isFirstFrame = useFirstFrame();
  if (view.shape !== layout.shape || end === 'won') return null;
  const places = placesOf(view, layout);

  // They lie below every picture, since a button between two would split their layers.
  const box = ({ x, y }: Point, scale: number, z: number): CSSProperties =>
    ({
      transform: `translate(${x}px, ${y}px)`,
      fontSize: layout.cardWidth * scale,
      '--z': z - 99,
    }) as CSSProperties;

  /** Another card in the same spot has another button, so that a button never changes its meaning. */
  function cardButton(card: Card | null | undefined, spot: number): ReactElement | null {
    if (!card) return null;
    const place = places[card];
    const playable = !locked && view.playable.includes(card);
    return (
      <button
        key={`${spot} ${card}`}
        style={box(place, place.scale, Math.min(place.z, 20))}
        tabIndex={playable ? undefined : -1}
        aria-label={isFirstFrame ? cardName(card) : nameOf(card, place, view.shape)}
        aria-disabled={!playable || undefined}
        aria-pressed={card === selected}
        data-target={card}
        data-zone={place.zone}
        data-hint={marks?.get(card) === 'hint' ? '' : undefined}
      />
    );
  }

  const faceUp = view.shape.stock === 'open' ? view.stock[0] : undefined;
  const { stock, stockTop, pileScale, fan } = layout;
  // With no card face up, the whole tray is the stock's.
  const tray = {
    ...box(stockTop.x < stock.x ? stockTop : stock, pileScale, 0),
    width: Math.abs(stockTop.x - stock.x) + layout.cardWidth * pileScale,
  };
  const turner = fan
    ? { ...box(stock, pileScale, 0), ...sized(fan.button) }
    : faceUp
      ? box(stock, pileScale, 0)
      : tray;
  const tops = view.wastes.map((waste) => waste.at(-1));
  return (
    <div className={styles.targets}>
      {view.board.map(cardButton)}
      {view.wastes.length > 0 && (
        <button
          style={turner}
          aria-label={isFirstFrame ? briefStockName(view) : stockName(view)}
          aria-disabled={locked || !!end || !view.stockAction || undefined}
          data-target="stock"
          data-mark={marks?.get('stock')}
          data-hint={marks?.get('stock') === 'hint' ? '' : undefined}
        />
      )}
      {[faceUp, ...tops].map(cardButton)}
      {/* The cards that show under a spread waste's top are named with it. A tap on one is refused aloud. */}
      {(tops[0] ? places[tops[0]].others : []).map((card, depth) => (
        <div key={card} style={box(places[card], layout.pileScale, 19 - depth)} data-target={card} />
      ))}
    </div>
  );
}
