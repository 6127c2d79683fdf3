import { useState, type CSSProperties, type ReactElement } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { number } from '../../text/format';
import { useAfterPaint } from '../common/cardsFirst';
import styles from './board.module.css';
import type { Layout } from './layout';
import type { Shown, View } from './shown';
import { placesOf, takenBetween } from './places';

export interface Points {
  readonly pair: number;
  readonly king: number;
  /** For emptying each row, from the top. */
  readonly rows?: readonly number[];
}

interface Props {
  readonly source: StoreApi<Shown>;
  readonly layout: Layout;
  readonly points: Points | undefined;
}

/** The points of what has just gone, and a light along each row that it emptied. */
function flourishes(before: View, now: View, layout: Layout, points?: Points): ReactElement[] {
  if (now.taken.length <= before.taken.length || before.shape !== layout.shape) return [];
  const places = placesOf(before, layout);
  const taken = takenBetween(before, now, (card) => places[card]);
  const { rows, slots } = layout.shape.board;
  const label = (key: string, x: number, y: number, value: number): ReactElement => (
    <span key={key} className={styles.points} style={{ left: x, top: y }} data-points={`+${number(value)}`} />
  );
  const emptied = taken.length > 0 ? before.rowsHeld.filter((row) => !now.rowsHeld.includes(row)) : [];
  return [
    ...taken.flatMap(({ cards, x, y }) =>
      points ? label(cards[0]!, x, y, cards.length > 1 ? points.pair : points.king) : [],
    ),
    ...emptied.map((row) => {
      const { y } = layout.slots[slots.findIndex((slot) => slot.row === row)]!;
      const bonus = points?.rows?.[row];
      const box = { left: layout.area.x, top: y, '--cards': Math.min(rows[row]! + 1, 7) } as CSSProperties;
      return (
        <span key={row} className={styles.row} style={box} data-row={bonus ? `+${number(bonus)}` : ''} />
      );
    }),
  ];
}

export function Flourishes({ source, layout, points }: Props): ReactElement {
  const view = useAfterPaint(source, (shown) => shown.view);
  const dealId = useAfterPaint(source, (shown) => shown.dealId);
  const [last, setLast] = useState({ view, dealId, showing: [] as ReactElement[] });
  if (last.view !== view)
    setLast({
      view,
      dealId,
      showing: dealId === last.dealId ? flourishes(last.view, view, layout, points) : [],
    });
  return <div aria-hidden="true">{last.showing}</div>;
}
