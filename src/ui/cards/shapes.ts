/** Ranks and suits as outlines, so that a card is the same on every device and no font can grow or clip it. */
import type { Rank, Suit } from '../../engine/cards';

/** The centre lines of the ranks, 26 wide (the ten is 42) and 38 high, to be stroked. */
export const RANK_LINES: Record<Rank, string> = {
  A: 'M0 38 13.5 0 27 38M4.5 27.5h18',
  2: 'M2 9.5C2.5 3.5 7 0 13 0s11 4 11 10c0 10-14 16-22 28h23',
  3: 'M3 0h20L11.5 15C19.5 14 25 18.5 25 26s-5.5 12-12 12c-5.5 0-9.5-2.5-11.5-6.5',
  4: 'M19.5 38V0L0 27.5h27',
  5: 'M23 0H5L3.3 17.5c3-2.2 6.2-3.3 10.2-3.3C20.5 14.2 25 19 25 26s-5 12-12 12c-5.2 0-9.2-2.3-11.3-6.3',
  6: 'M22 3c-2-2-4.8-3-8-3C5.5 0 1 8 1 21c0 11 4.5 17 12.3 17C20.5 38 25 33 25 26.2S20.5 14.8 13.5 14.8 1.3 19.5 1.3 25',
  7: 'M1 0h24C16.5 12 11.5 23 10 38',
  8: 'M13 17.5c-6 0-10-3.5-10-8.8S7 0 13 0s10 3.4 10 8.7-4 8.8-10 8.8c-7 0-12 4-12 10.2S6 38 13 38s12-4.1 12-10.3-5-10.2-12-10.2',
  9: 'M4 35c2 2 4.8 3 8 3 8.5 0 13-8 13-21C25 6 20.5 0 12.7 0 5.5 0 1 5 1 11.8s4.5 11.4 11.5 11.4S24.7 18.5 24.7 13',
  T: 'M-1 5.5 6 0v38M29.5 0C22 0 19 7 19 19s3 19 10.5 19S40 31 40 19 37 0 29.5 0z',
  J: 'M9 0h12v26.5C21 34 17.5 38 11 38 5 38 1.5 34.5 1 29',
  Q: 'M14 0C5 0 0 7.5 0 19s5 19 14 19 14-7.5 14-19S23 0 14 0zm2 27.5L28 41',
  K: 'M2 0v38M23.5 0 2 24m8.5-8.5L25 38',
};

export const rankWidth = (rank: Rank): number => (rank === 'T' ? 40 : 26);

/** 11, 12 and 13, on the same grid and 42 wide. */
export const VALUE_LINES: Partial<Record<Rank, string>> = {
  J: 'M0 6l8-6v38M22 6l8-6v38',
  Q: 'M0 6l8-6v38M22 9c.5-5.5 4.5-9 10-9s10 4 10 10c0 10-13 16-20 28h21',
  K: 'M0 6l8-6v38M23 0h18L30.5 15C38 14 43 18.5 43 26s-5 12-11 12c-5 0-8.5-2.5-10.5-6.5',
};

/** About 24 across. Each is a start, measured from the middle, and relative steps, so that many make one path. */
const PIPS: Record<Suit, readonly [x: number, y: number, steps: string]> = {
  c: [
    0,
    -11.5,
    'a5.5 5.5 0 0 0-4.7 8.4 5.5 5.5 0 1 0 3.6 8c-.2 2.8-1.2 5-3 6.6h8.2c-1.8-1.6-2.8-3.8-3-6.6a5.5 5.5 0 1 0 3.6-8 5.5 5.5 0 0 0-4.7-8.4z',
  ],
  d: [0, -12, 'q4.2 6.8 9.6 12-5.4 5.2-9.6 12-4.2-6.8-9.6-12 5.4-5.2 9.6-12z'],
  h: [
    0,
    11,
    'c-3-5-11-9.4-11-15.4 0-3.6 2.6-5.8 5.5-5.8 2.5 0 4.6 1.5 5.5 4.2.9-2.7 3-4.2 5.5-4.2 2.9 0 5.5 2.2 5.5 5.8 0 6-8 10.4-11 15.4z',
  ],
  s: [
    0,
    -11.5,
    'c-3 5-10.5 8.5-10.5 13.7 0 3 2.3 4.9 4.9 4.9 1.9 0 3.6-.9 4.6-2.4-.2 2.8-1.2 4.9-3.1 6.6h8.2c-1.9-1.7-2.9-3.8-3.1-6.6 1 1.5 2.7 2.4 4.6 2.4 2.6 0 4.9-1.9 4.9-4.9 0-5.2-7.5-8.7-10.5-13.7z',
  ],
};

export type Spot = readonly [x: number, y: number];

export function pipsAt(suit: Suit, spots: readonly Spot[] = [[0, 0]]): string {
  const [left, top, steps] = PIPS[suit];
  return spots.map(([x, y]) => `M${x + left} ${y + top}${steps}`).join('');
}

const sides = (...ys: number[]): Spot[] =>
  ys.flatMap((y): Spot[] => [
    [-1, y],
    [1, y],
  ]);

/** Where a real pack has its pips, from -1 to 1 each way. Those below the middle stand on their heads. */
export const PIP_SPOTS: Partial<Record<Rank, readonly Spot[]>> = {
  2: [
    [0, -1],
    [0, 1],
  ],
  3: [
    [0, -1],
    [0, 0],
    [0, 1],
  ],
  4: sides(-1, 1),
  5: [...sides(-1, 1), [0, 0]],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), [0, -0.5]],
  8: [...sides(-1, 0, 1), [0, -0.5], [0, 0.5]],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), [0, 0]],
  T: [...sides(-1, -1 / 3, 1 / 3, 1), [0, -2 / 3], [0, 2 / 3]],
};

/** How far down the index reaches, where a card's width is 100. */
export const indexDepth = (large: boolean): number => (large ? 58 : 46);
