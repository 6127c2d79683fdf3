import type { ReactElement } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { useAfterPaint } from '../common/cardsFirst';
import styles from './board.module.css';
import type { Layout, Point } from './layout';
import type { Shown } from './shown';
import { isCovered, placesOf, type Place } from './places';

/** A bowed shaft that stops short of both cards' middles, and its head. A card that shows only a `narrow` part is reached in full. */
function arrow(from: Point, to: Point, size: number, narrow: boolean): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const step = ({ x, y }: Point, turn: number, length: number): Point => ({
    x: x + Math.cos(angle + turn) * length,
    y: y + Math.sin(angle + turn) * length,
  });
  const at = ({ x, y }: Point): string => `${x} ${y}`;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const tip = narrow ? to : step(to, 0.3, -size * 0.16);
  const [left, right] = [0.8, -0.2].map((turn) => at(step(tip, turn, -size * 0.2)));
  return `M${at(step(from, -0.3, size * 0.12))}Q${at(step(from, -0.3, length / 2))} ${at(tip)}M${left}L${at(tip)} ${right}`;
}

/** The part that shows. In a fan it is the foot, so that no arrow along it crosses an index. */
function aimAt(place: Place, { fan, cardHeight }: Layout): Point {
  if (isCovered(place)) return { x: place.x, y: place.y - 0.25 * cardHeight };
  if (!fan || place.zone === 'board' || place.zone === 'heap') return place;
  const aside = place.edge ? (fan.width - fan.step) / (place.edge === 'left' ? -2 : 2) : 0;
  return { x: place.x + aside, y: place.y + 0.25 * cardHeight * place.scale };
}

export function Arrows({ source, layout }: { source: StoreApi<Shown>; layout: Layout }): ReactElement | null {
  const shown = useAfterPaint(source, (state) => (state.arrows?.length ? state : null));
  if (shown?.view.shape !== layout.shape) return null;
  const places = placesOf(shown.view, layout);
  const shape = shown
    .arrows!.map(([from, to]) =>
      arrow(
        aimAt(places[from], layout),
        aimAt(places[to], layout),
        layout.cardWidth,
        !!places[to].edge || isCovered(places[to]),
      ),
    )
    .join('');
  return (
    <svg className={styles.arrows} aria-hidden="true">
      <path d={shape} />
      <path d={shape} />
    </svg>
  );
}
