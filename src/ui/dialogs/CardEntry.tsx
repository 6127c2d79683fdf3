import { boardOf } from '../../engine/rules';
import { useState, type ReactElement } from 'react';
import { PACK, rankOf, suitOf, type Card } from '../../engine/cards';
import type { Game } from '../../engine/games';
import { cardName, rankIndex } from '../../text/words';
import { SuitSign } from '../cards/Face';
import faces from '../cards/Face.module.css';
import { Button } from '../chrome/Button';
import styles from './CardEntry.module.css';
import dialog from './Dialogs.module.css';

/** A deck being entered: null where no card has been given. */
export type Entered = readonly (Card | null)[];

export const NOTHING: Entered = PACK.map(() => null);

interface Props {
  readonly game: Game;
  readonly cards: Entered;
  onChange(cards: Entered): void;
}

function placeName(game: Game, place: number): string {
  const { slots } = boardOf(game.rules);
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

const STOCK_ROW = 6;

/** The places of a deck in rows: those of the board, then the stock cut into short ones. */
function placeRows({ rules }: Game): number[][] {
  const rows: number[][] = [];
  PACK.forEach((_, place) => {
    const row =
      boardOf(rules).slots[place]?.row ??
      boardOf(rules).rows.length + Math.floor((place - boardOf(rules).slots.length) / STOCK_ROW);
    (rows[row] ??= []).push(place);
  });
  return rows;
}

export function CardEntry({ game, cards, onChange }: Props): ReactElement {
  const [chosen, setChosen] = useState(0);
  const [browsed, setBrowsed] = useState<number | null>(null);
  // The first gap from the chosen place on, or else the first of all.
  const next = cards.includes(null, chosen) ? cards.indexOf(null, chosen) : cards.indexOf(null);
  const previous = cards.findLastIndex((card, place) => card !== null && (next < 0 || place < next));
  const rows = placeRows(game);
  const shown = browsed ?? rows.findIndex((row) => row.includes(next < 0 ? previous : next));

  function change(entered: Entered, from: number): void {
    setChosen(from);
    setBrowsed(null);
    onChange(entered);
  }
  const put = (place: number, card: Card | null): void => change(cards.with(place, card), place);

  return (
    <>
      <div className={styles.places}>
        {rows.map((places, row) => (
          <div
            key={row}
            data-shown={row === shown || undefined}
            data-stock={row >= boardOf(game.rules).rows.length || undefined}
          >
            {places.map((place) => {
              const card = cards[place];
              return (
                <button
                  key={place}
                  aria-current={place === next}
                  aria-label={`${placeName(game, place)}: ${card ? cardName(card) : 'empty'}`}
                  onClick={() => put(place, null)}
                >
                  {card && <Index card={card} />}
                </button>
              );
            })}
          </div>
        ))}
      </div>
      <div className={styles.guide}>
        <Button
          look="quiet"
          icon="previous"
          aria-label="Previous row"
          disabled={shown === 0}
          onClick={() => setBrowsed(shown - 1)}
        />
        <p className={dialog.soft}>
          <b aria-live="polite">
            {next < 0 ? 'All 52 are in.' : `Next: ${placeName(game, next).toLowerCase()}.`}
          </b>{' '}
          Tap a place to correct it.
        </p>
        <Button
          look="quiet"
          icon="next"
          aria-label="Next row"
          disabled={shown >= rows.length - 1}
          onClick={() => setBrowsed(shown + 1)}
        />
      </div>
      <div className={styles.keys}>
        {PACK.map((card) => (
          <button
            key={card}
            aria-label={`Enter ${cardName(card)}`}
            aria-disabled={cards.includes(card) || undefined}
            onClick={() => cards.includes(card) || put(next, card)}
          >
            <Index card={card} />
          </button>
        ))}
      </div>
      <div className={dialog.row}>
        <Button icon="undo" disabled={previous < 0} onClick={() => put(previous, null)}>
          Take back
        </Button>
        <Button disabled={cards.every((card) => card === null)} onClick={() => change(NOTHING, 0)}>
          Clear all
        </Button>
      </div>
    </>
  );
}
