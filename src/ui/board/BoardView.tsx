import { t } from '@lingui/core/macro';
import { useMemo, useRef, useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import type { Card } from '../../engine/cards';
import type { Position } from '../../engine/position';
import { POINTS } from '../../engine/score';
import styles from './BoardView.module.css';
import { CardView } from './CardView';
import { layoutTable, type Layout } from './layout';
import { DEFAULT_LOOK, type Look, type Marks } from './look';
import { Piles } from './Piles';
import { nextScene } from './scene';
import { usePointer, type Handlers } from './usePointer';
import { useRoom } from './useRoom';

interface Props {
  readonly position: Position;
  readonly look?: Look;
  readonly marks?: Marks;
  readonly selected?: Card | null;
  /** Without them the board is only to be looked at. */
  readonly handlers?: Handlers;
  /** Whether the stock can be used no more, though cards are left in it. */
  readonly over?: boolean;
  /** Whether a pair that leaves shows its points. */
  readonly points?: boolean;
  /** When this changes the cards do not travel to their new places: they are dealt afresh. */
  readonly dealId?: string;
  /** Anything more to draw, given where things are. */
  readonly children?: (layout: Layout) => ReactNode;
}

function Cards(props: Props & { readonly layout: Layout; readonly dealt: boolean }): ReactElement {
  const { position, layout, look = DEFAULT_LOOK, marks, selected = null, handlers, dealt } = props;
  const element = useRef<HTMLDivElement>(null);
  const [before, setScene] = useState(() => nextScene(null, position, layout));
  const stale = before.position !== position || before.layout !== layout;
  const scene = stale ? nextScene(before, position, layout) : before;
  if (stale) setScene(scene);
  usePointer(element, { scene, selected, pace: look.pace, handlers });

  const size = { fontSize: layout.cardWidth, '--card-height': `${layout.cardHeight}px` } as CSSProperties;
  return (
    <div ref={element} className={styles.cards} style={size}>
      {[...scene.cards].map(
        ([card, place]) =>
          place.drawn && (
            <CardView
              key={card}
              card={card}
              place={place}
              layout={layout}
              look={look}
              selected={card === selected}
              mark={marks?.get(card)}
              locked={!handlers}
              dealt={dealt}
            />
          ),
      )}
      {position.rules.stock !== 'none' && (
        <Piles
          position={position}
          layout={layout}
          mark={marks?.get('stock')}
          locked={!handlers || !!props.over}
        />
      )}
      {props.points &&
        scene.taken.map(({ cards, x, y }) => (
          <span
            key={cards[0]}
            className={styles.points}
            style={{ transform: `translate(${x}px, ${y}px)` }}
            data-points={`+${cards.length > 1 ? POINTS.pair : POINTS.king}`}
            aria-hidden="true"
          />
        ))}
      {props.children?.(layout)}
    </div>
  );
}

/** Fills its parent, which must have a size. It is told what to show, and decides nothing. */
export function BoardView(props: Props): ReactElement {
  const { position, look = DEFAULT_LOOK, dealId } = props;
  const { rules } = position;
  const { leftHanded, pack } = look;
  const element = useRef<HTMLElement>(null);
  const room = useRoom(element);
  const layout = useMemo(
    () => room && layoutTable(rules, room, { leftHanded, largeIndex: pack === 'plain' }),
    [rules, room, leftHanded, pack],
  );
  // The page opens on cards that are already in place.
  const [firstId] = useState(dealId);
  return (
    <section
      ref={element}
      className={styles.board}
      aria-label={t({ context: 'where the cards lie', message: 'Table' })}
    >
      {layout && <Cards key={dealId} {...props} layout={layout} dealt={dealId !== firstId} />}
    </section>
  );
}
