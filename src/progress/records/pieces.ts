/** A record in the pieces by which it is sent. What does not fit in a link or a QR code is left off the end. */
import type { Result } from './results';

/** What matters most comes first. */
export const SEND = {
  table: 0,
  sentWins: 1,
  justWon: 2,
  newestDays: 3,
  journey: 4,
  days: 5,
  bests: 6,
  results: 7,
  games: 8,
  rest: 9,
  ownResults: 10,
} as const;

export interface Piece<T> {
  readonly value: T;
  readonly rank: number;
  /** Within a rank, the latest goes first. */
  readonly at: number;
}

export const whole =
  (rank: number) =>
  <T>(value: T): Piece<T>[] => [{ value, rank, at: 0 }];

const GROWTH = 1.25;
/** About as many as a QR code holds. */
const ONE_BY_ONE = 64;

/** For a record that is a list of results: ever more of its latest, so that there are few pieces to try. */
export function growing<Item, T>(
  items: readonly Item[],
  resultOf: (item: Item) => Result,
  recordOf: (items: Item[]) => T,
): Piece<T>[] {
  const latest = items
    .map((item) => {
      const { at, endedAt, streakTurns } = resultOf(item);
      return { item, at: Math.max(at, endedAt), ends: streakTurns % 2 === 1 };
    })
    .sort((a, b) => b.at - a.at);
  const pieces: Piece<T>[] = [];
  for (let count = 1; ; count = count < ONE_BY_ONE ? count + 1 : Math.ceil(count * GROWTH)) {
    const some = latest.slice(0, count);
    // Without the ending before them, these wins could join older ones in a streak that never was.
    const ending = latest.find(({ ends }, index) => ends && index >= count) ?? [];
    const value = recordOf(some.concat(ending).map(({ item }) => item));
    pieces.push({ value, rank: SEND.results, at: some.at(-1)?.at ?? 0 });
    if (count >= latest.length) return pieces;
  }
}
