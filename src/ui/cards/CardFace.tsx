import { memo, type ReactElement } from 'react';
import type { Rank, Suit } from '../../engine/cards';
import styles from './CardFace.module.css';
import { PICTURES } from './courts';
import { PIP_SPOTS, RANK_LINES, VALUE_LINES, indexDepth, pipsAt, rankWidth, type Spot } from './shapes';

export type Pack = 'egyptian' | 'plain';

interface Props {
  readonly rank: Rank;
  /** Without one, the card shows its rank alone. */
  readonly suit?: Suit | null;
  readonly pack?: Pack;
  /** For a deck whose cards are under about 75 px wide: a larger index. */
  readonly small?: boolean;
  /** The height, where the width is 100. */
  readonly height?: number;
  /** Writes 11, 12 or 13 beside a court's letter. */
  readonly value?: boolean;
}

const place = (x: number, y: number, scale: number): string => `translate(${x} ${y}) scale(${scale})`;

const pip = (suit: Suit, x: number, y: number, size: number): ReactElement => (
  <path d={pipsAt(suit)} transform={place(x, y, size / 24)} />
);

const letter = (rank: Rank, x: number, y: number, scale: number): ReactElement => (
  <path className={styles.rank} d={RANK_LINES[rank]} transform={place(x, y, scale)} data-rank />
);

function worth(rank: Rank, x: number, y: number, scale: number): ReactElement {
  return <path className={styles.value} d={VALUE_LINES[rank]} transform={place(x, y, scale)} />;
}

function cornerIndex(rank: Rank, suit: Suit, large: boolean, value: boolean): ReactElement {
  const size = large && !value ? 33 : 25;
  return (
    <>
      {large ? letter(rank, value ? 9 : 11, 10.5, 1.02) : letter(rank, 11, 10, 0.72)}
      {value && (large ? worth(rank, 47, 31, 0.5) : worth(rank, 39, 22, 0.41))}
      {pip(suit, (large ? 95 : 92) - size / 2, large ? 7 + size / 2 : 23, size)}
    </>
  );
}

function pips(suit: Suit, spots: readonly Spot[], top: number, bottom: number): ReactElement {
  const size = (spots.length > 8 ? 18.5 : spots.length > 5 ? 21 : 24) * Math.min(1, (bottom - top) / 80);
  const scale = size / 24;
  const reach = Math.min((bottom - top - size) / 2, spots.length === 3 || spots.length > 4 ? 40 : 25);
  const half = (upright: boolean): string =>
    pipsAt(
      suit,
      spots
        .filter(([, y]) => y <= 0 === upright)
        .map(([x, y]) => [(x * 22) / scale, (-Math.abs(y) * reach) / scale]),
    );
  return (
    <g transform={place(50, (top + bottom) / 2, scale)}>
      <path d={half(true)} />
      <path d={half(false)} transform="scale(-1)" />
    </g>
  );
}

function egyptian(rank: Rank, suit: Suit, small: boolean, height: number): ReactElement {
  const [top, bottom] = [indexDepth(small), height - 6];
  const spots = PIP_SPOTS[rank];
  const scale = Math.min(1.04, (bottom - top) / 88);
  return (
    <>
      <rect className={styles.panel} x="6" y={top} width="88" height={bottom - top} rx="4" />
      {spots ? (
        pips(suit, spots, top + 4, bottom - 4)
      ) : (
        <g transform={place(50 - 42 * scale, bottom - (rank === 'A' ? 90 : 88) * scale, scale)}>
          {rank !== 'A' && <circle className={styles.halo} cx="42" cy="43" r="37" />}
          {PICTURES[rank]}
          {rank === 'A' && pip(suit, 42, 66, 29)}
        </g>
      )}
    </>
  );
}

/**
 * The one face that a card has, wherever it lies. Its index is in the band that always shows. The paper is
 * part of the drawing, since a browser's forced dark mode blackens a CSS background.
 */
export const CardFace = memo(function CardFace(props: Props): ReactElement {
  const { rank, suit = null, pack = 'egyptian', small = false, height = 140 } = props;
  const value = props.value === true && rank in VALUE_LINES;
  const large = small || pack === 'plain';
  return (
    <svg className={styles.face} data-suit={suit} viewBox={`0 0 100 ${height}`} aria-hidden="true">
      <rect className={styles.paper} width="100" height={height} rx="8" />
      {suit ? cornerIndex(rank, suit, large, value) : letter(rank, 11, 10, large ? 1.05 : 0.9)}
      {suit &&
        (pack === 'plain'
          ? pip(suit, 50, (height + indexDepth(true)) / 2 - 3, 62)
          : egyptian(rank, suit, small, height))}
    </svg>
  );
});

/**
 * A card of which only an edge `width` wide shows, as in a fan. The face's index runs across the top and would be
 * cut in half, so here the suit stands under the rank.
 */
export function CardEdge(props: {
  rank: Rank;
  suit: Suit;
  width: number;
  height: number;
  value: boolean;
}): ReactElement {
  const { rank, suit, width, height, value } = props;
  const scale = Math.min(0.86, width / 46);
  // The ten is squeezed, so that it can be as tall as the rest.
  const across = Math.min(scale, width / (rankWidth(rank) + 17));
  const [middle, size] = [width / 2, 34 * scale];
  const below = 18 + 38 * scale;
  return (
    <svg className={styles.face} data-suit={suit} viewBox={`0 0 100 ${height}`} aria-hidden="true">
      <rect className={styles.paper} width="100" height={height} rx="8" />
      <g>
        <path
          className={styles.rank}
          d={RANK_LINES[rank]}
          transform={`translate(${middle - (rankWidth(rank) * across) / 2} 11) scale(${across} ${scale})`}
        />
        {pip(suit, middle, below + size / 2 + 2, size)}
        {value && rank in VALUE_LINES && worth(rank, middle - 11.5 * scale, below + size + 12, 0.55 * scale)}
      </g>
    </svg>
  );
}

/** A suit in running text or on a key, in the colour of the text. */
export function SuitSign({ suit }: { suit: Suit }): ReactElement {
  return (
    <svg className={styles.sign} viewBox="-12 -12 24 24" aria-hidden="true">
      <path d={pipsAt(suit)} />
    </svg>
  );
}
