/** Each date done lays a stone in its month's pyramid, and the stones earn the month a medal. */
import { datesOfMonth, monthOf } from '../notation/dates';

export const MEDALS = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDALS)[number];

export interface Month {
  /** `YYYY-MM`. */
  readonly month: string;
  readonly stones: number;
  readonly medal: Medal | null;
}

export const stonesFor = (medal: Medal, month: string): number =>
  ({ bronze: 10, silver: 20, gold: datesOfMonth(month).length })[medal];

export const medalOf = (month: string, stones: number): Medal | null =>
  MEDALS.filter((medal) => stones >= stonesFor(medal, month)).at(-1) ?? null;

/** Every month that has a stone, the earliest first. */
export function monthsOf(datesDone: Iterable<string>): Month[] {
  const counts = new Map<string, number>();
  for (const month of [...new Set(datesDone)].sort().map(monthOf))
    counts.set(month, (counts.get(month) ?? 0) + 1);
  return [...counts].map(([month, stones]) => ({ month, stones, medal: medalOf(month, stones) }));
}

/** How many months have earned this medal or a better one. */
export const countMedals = (months: readonly Month[], medal: Medal): number =>
  months.filter(({ month, stones }) => stones >= stonesFor(medal, month)).length;
