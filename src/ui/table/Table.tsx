import { useMemo, useRef, useState, type ReactElement } from 'react';
import { cardsOf } from '../../engine/moves';
import { isWon } from '../../engine/outcome';
import { POINTS } from '../../engine/score';
import { current, lastOwnMove } from '../../progress/history';
import { shownHistory } from '../../store/state';
import { useGame, useSelect, useSetting } from '../context';
import { CardView } from './CardView';
import { useFocusKeeper } from './focus';
import { layoutTable, type Layout } from './layout';
import { Piles } from './Piles';
import { cardsInPlay } from '../../engine/position';
import { meetingPoint, placeCards } from './placement';
import styles from './Table.module.css';
import { useMarks } from './useMarks';
import { usePointer } from './usePointer';
import { useRoom } from './useRoom';

function Cards({ layout }: { layout: Layout }): ReactElement {
  const start = useSelect((state) => state.attempt.history.start);
  const deck = useMemo(() => cardsInPlay(start), [start]);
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
  // Points are shown for a move just made, not for one that undo or a reload has come back to.
  const [first] = useState(history);
  const fresh = history !== first && history.cursor === history.steps.length && !locked;

  return (
    <div className={styles.cards} style={{ fontSize: layout.cardWidth }}>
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
      {isWon(position) && (
        <div
          className={styles.sun}
          style={{
            left: layout.fan.x + layout.cardWidth / 2,
            top: layout.fan.y + layout.cardHeight / 2 + layout.fan.radius,
            width: layout.fan.radius,
          }}
        />
      )}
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
  const id = useSelect((state) => state.attempt.id);
  const leftHanded = useSetting('leftHanded');
  const room = useRoom(element);
  const layout = useMemo(() => room && layoutTable(game, room, leftHanded), [game, room, leftHanded]);
  usePointer(element);
  useFocusKeeper(element);
  return (
    <section ref={element} className={styles.table} aria-label="Table">
      {layout && <Cards key={id} layout={layout} />}
    </section>
  );
}
