import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type ReactElement,
  type RefObject,
} from 'react';
import { cardsOf } from '../../engine/moves';
import { POINTS } from '../../engine/score';
import { current, lastOwnMove } from '../../game/history';
import { shownHistory } from '../../store/state';
import { useGame, useSelect, useSetting } from '../context';
import { CardView } from './CardView';
import { useFocusKeeper } from './focus';
import { layoutTable, type Layout } from './layout';
import { Piles } from './Piles';
import { meetingPoint, placeCards } from './placement';
import styles from './Table.module.css';
import { useMarks } from './useMarks';
import { usePointer } from './usePointer';

function useSize(element: RefObject<HTMLElement | null>): readonly [number, number] {
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  useLayoutEffect(() => {
    const box = element.current!;
    function measure(): void {
      setWidth(box.clientWidth);
      setHeight(box.clientHeight);
    }
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, [element]);
  return [width, height];
}

function Cards({ layout }: { layout: Layout }): ReactElement {
  const deck = useSelect((state) => state.seat.attempt.deck);
  const history = useSelect(shownHistory);
  const selected = useSelect((state) => state.selected);
  const locked = useSelect((state) => state.viewer !== null);
  const calm = useSetting('calm');
  const marks = useMarks();
  const position = current(history);
  const places = useMemo(() => placeCards(position, layout), [position, layout]);

  const last = lastOwnMove(history);
  const taken = last ? cardsOf(last.move) : [];
  const meeting = last && taken.length > 0 ? meetingPoint(last.before, taken, layout) : null;
  const size = {
    '--card-width': `${layout.cardWidth}px`,
    '--card-height': `${layout.cardHeight}px`,
  } as CSSProperties;
  // Points are shown for a move just made, not for one that undo or a reload has come back to.
  const [first] = useState(history);
  const fresh = history !== first && history.cursor === history.steps.length && !locked;

  return (
    <div className={styles.cards} style={size}>
      {deck.map((card) => {
        const via = taken.includes(card) ? meeting : null;
        const aside = (taken.indexOf(card) - (taken.length - 1) / 2) * layout.cardWidth * 0.6;
        return (
          <CardView
            key={card}
            card={card}
            layout={layout}
            {...places.get(card)!}
            selected={card === selected}
            mark={marks.get(card)}
            locked={locked}
            viaX={via ? via.x + aside : undefined}
            viaY={via?.y}
          />
        );
      })}
      <Piles position={position} layout={layout} mark={marks.get('stock')} locked={locked} />
      {meeting && fresh && !calm && (
        <span
          key={history.cursor}
          className={styles.points}
          style={{ transform: `translate(${meeting.x}px, ${meeting.y}px)` }}
          data-points={`+${taken.length > 1 ? POINTS.pair : POINTS.king}`}
          aria-hidden="true"
        />
      )}
    </div>
  );
}

export function Table(): ReactElement {
  const element = useRef<HTMLElement>(null);
  const game = useGame();
  const id = useSelect((state) => state.seat.attempt.id);
  const leftHanded = useSetting('leftHanded');
  const [width, height] = useSize(element);
  const layout = useMemo(
    () => layoutTable(game, width, height, leftHanded),
    [game, width, height, leftHanded],
  );
  usePointer(element);
  useFocusKeeper(element);
  return (
    <section ref={element} className={styles.table} aria-label="Table">
      {width > 0 && <Cards key={id} layout={layout} />}
    </section>
  );
}
