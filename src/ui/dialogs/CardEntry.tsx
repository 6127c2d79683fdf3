import { useState, type ReactElement } from 'react';
import { PACK, rankOf, suitOf, type Card } from '../../engine/cards';
import type { Game } from '../../engine/games';
import { cardName, rankIndex } from '../../game/words';
import { SuitSign } from '../cards/Face';
import faces from '../cards/Face.module.css';
import { Button } from '../chrome/Button';
import styles from './CardEntry.module.css';
import dialog from './Dialogs.module.css';

/** A deck being entered: null where no card has been given. */
export type Entered = readonly (Card | null)[];

interface Props {
  readonly game: Game;
  readonly cards: Entered;
  onChange(cards: Entered): void;
}

function placeName(game: Game, place: number): string {
  const { slots } = game.board;
  const slot = slots[place];
  if (!slot) return `Stock, card ${place - slots.length + 1}`;
  return `Row ${slot.row + 1}, card ${place - slots.findIndex(({ row }) => row === slot.row) + 1}`;
}

function Index({ card }: { card: Card }): ReactElement {
  return (
    <span className={faces[suitOf(card)]}>
      {rankIndex(rankOf(card))}
      <SuitSign suit={suitOf(card)} />
    </span>
  );
}

export function CardEntry({ game, cards, onChange }: Props): ReactElement {
  const [chosen, setChosen] = useState(0);
  const { slots, rows } = game.board;
  // The first gap from the chosen place on, or else the first of all.
  const next = cards.includes(null, chosen) ? cards.indexOf(null, chosen) : cards.indexOf(null);
  const previous = cards.findLastIndex((card, place) => card !== null && (next < 0 || place < next));

  function clear(place: number): void {
    setChosen(place);
    onChange(cards.with(place, null));
  }

  const placesIn = (row: number | undefined): ReactElement[] =>
    cards.flatMap((card, place) =>
      slots[place]?.row !== row ? (
        []
      ) : (
        <button
          key={place}
          aria-current={place === next}
          aria-label={`${placeName(game, place)}: ${card ? cardName(card) : 'empty'}`}
          onClick={() => clear(place)}
        >
          {card && <Index card={card} />}
        </button>
      ),
    );

  return (
    <>
      <div className={styles.places}>
        {rows.map((_, row) => (
          <div key={row}>{placesIn(row)}</div>
        ))}
        <div className={styles.stock}>{placesIn(undefined)}</div>
      </div>
      <div>
        <p className={dialog.soft} aria-live="polite">
          {next < 0
            ? 'All 52 are in. Tap a place to correct it.'
            : `Next: ${placeName(game, next).toLowerCase()}. Tap a place to correct it.`}
        </p>
        <div className={styles.keys}>
          {PACK.map((card) => (
            <button
              key={card}
              aria-label={`Enter ${cardName(card)}`}
              aria-disabled={cards.includes(card) || undefined}
              onClick={() => cards.includes(card) || onChange(cards.with(next, card))}
            >
              <Index card={card} />
            </button>
          ))}
        </div>
      </div>
      <div className={dialog.row}>
        <Button icon="undo" disabled={previous < 0} onClick={() => clear(previous)}>
          Take back
        </Button>
        <Button
          disabled={cards.every((card) => card === null)}
          onClick={() => {
            setChosen(0);
            onChange(PACK.map(() => null));
          }}
        >
          Clear all
        </Button>
      </div>
    </>
  );
}
