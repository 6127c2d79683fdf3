/** A record in the pieces by which it is sent. What does not fit in a link or a QR code is left off the end. */

/** What matters most comes first. The game at the table comes before all of these. */
export const SEND = { days: 1, journey: 2, bests: 3, results: 4, unfinished: 5, rest: 6 } as const;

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

/** For a record that is a list of results: ever more of its latest, so that there are few pieces to try. */
export function growing<Item extends { readonly at: number }, T>(
  items: readonly Item[],
  recordOf: (items: Item[]) => T,
): Piece<T>[] {
  const latest = [...items].sort((a, b) => b.at - a.at);
  const pieces: Piece<T>[] = [];
  for (let count = 1; ; count = Math.ceil(count * GROWTH)) {
    const some = latest.slice(0, count);
    pieces.push({ value: recordOf(some), rank: SEND.results, at: some.at(-1)?.at ?? 0 });
    if (count >= latest.length) return pieces;
  }
}
