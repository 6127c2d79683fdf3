import { t } from '@lingui/core/macro';
import { memo, useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { PACK, rankOf, suitOf } from '../../engine/cards';
import { CardEdge, CardFace } from '../cards/CardFace';
import { useAfterPaint } from '../common/cardsFirst';
import { useRoom } from '../common/useRoom';
import styles from './board.module.css';
import { Buttons } from './Buttons';
import cardStyles from './cards.module.css';
import { createDrawer, type Drawer } from './draw';
import { FannedPiles } from './FannedPiles';
import { SMALL_CARD } from './fitBoard';
import { layoutTable, type Layout, type Room } from './layout';
import type { Look, Shown } from './shown';
import { Piles } from './Piles';
import { listen, type Handlers } from './pointer';

interface Props {
  readonly source: StoreApi<Shown>;
  readonly look: Look;
  /** Without them it is a picture, and has no buttons. */
  readonly handlers?: Handlers;
  /** Anything more to draw, given where things are. */
  readonly children?: (layout: Layout) => ReactNode;
}

interface Faces {
  readonly look: Look;
  readonly small: boolean;
  readonly height: number;
  /** Where the piles are fanned, how much of a card's width of 100 shows; otherwise 0. */
  readonly edge: number;
}

/** The whole deck, made once. No move renders it again. */
const Deck = memo(function Deck({ look, small, height, edge }: Faces): ReactElement[] {
  return PACK.map((card) => (
    <div key={card} className={cardStyles.card} data-card={card}>
      <CardFace
        rank={rankOf(card)}
        suit={look.suitless?.includes(card) ? null : suitOf(card)}
        pack={look.pack}
        small={small}
        height={height}
        value={look.values && 'JQK'.includes(rankOf(card))}
      />
      {edge > 0 && (
        <CardEdge rank={rankOf(card)} suit={suitOf(card)} width={edge} height={height} value={look.values} />
      )}
    </div>
  ));
});

function Cards({ source, look, handlers, children, layout }: Props & { layout: Layout }): ReactElement {
  const deck = useRef<HTMLDivElement>(null);
  const drawer = useRef<Drawer>(null);
  const won = useAfterPaint(source, ({ end }) => end === 'won');

  useLayoutEffect(() => {
    const { draw } = (drawer.current ??= createDrawer(deck.current!));
    // Another game waits for the layout that React is about to give it.
    const show = (shown: Shown): unknown =>
      shown.view.shape === layout.shape && shown.rows === layout.rows && draw(shown, layout, look.pace);
    show(source.getState());
    return source.subscribe(show);
  }, [source, layout, look.pace]);

  useLayoutEffect(() => {
    const stop = new AbortController();
    if (handlers) listen(deck.current!.closest('section')!, drawer.current!.drawing, handlers, stop.signal);
    return () => stop.abort();
  }, [handlers]);

  const height = Math.round((100 * layout.cardHeight) / layout.cardWidth);
  const { fan } = layout;
  const edge = fan ? Math.round((100 * fan.step) / fan.width) : 0;
  const size = {
    fontSize: layout.cardWidth,
    '--card-height': `${height / 100}em`,
    '--edge': edge,
  } as CSSProperties;
  return (
    <div style={size} data-swept={won || undefined}>
      {fan ? (
        <FannedPiles source={source} layout={layout} fan={fan} />
      ) : (
        <Piles source={source} layout={layout} />
      )}
      {handlers && <Buttons source={source} layout={layout} />}
      <div ref={deck}>
        <Deck look={look} small={layout.cardWidth < SMALL_CARD} height={height} edge={edge} />
      </div>
      {children?.(layout)}
    </div>
  );
}

/** A board that follows a store. It fills its parent, which must have a size. */
export function LiveBoard(props: Props): ReactElement {
  const { leftHanded, pack } = props.look;
  const element = useRef<HTMLElement>(null);
  const shape = useAfterPaint(props.source, ({ view }) => view.shape);
  const rows = useAfterPaint(props.source, (shown) => shown.rows);
  const won = useAfterPaint(props.source, ({ end }) => end === 'won');
  const measured = useRoom(element);
  // The panel of a win takes room, but the cards are swept away from where they lay.
  const [kept, keep] = useState<Room | null>(null);
  if (measured && won !== !!kept) keep(won ? measured : null);
  const room = kept ?? measured;
  const layout = useMemo(
    () => room && layoutTable(shape, room, { rows, leftHanded, largeIndex: pack === 'plain' }),
    [shape, rows, room, leftHanded, pack],
  );
  return (
    <section ref={element} className={styles.board} aria-label={t`Table`}>
      {layout && <Cards {...props} layout={layout} />}
    </section>
  );
}
