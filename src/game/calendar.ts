/** Calendar dates as `YYYY-MM-DD`. All arithmetic is in UTC, where no clock ever changes. */

const DAY_MS = 86_400_000;

/** Days since 1970-01-01; NaN for text that is no date. */
export const dayNumber = (date: string): number => Date.parse(`${date}T00:00:00Z`) / DAY_MS;

const dateAt = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

export const addDays = (date: string, days: number): string => dateAt((dayNumber(date) + days) * DAY_MS);

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && addDays(text, 0) === text;

/** The date at a moment, in a zone that many minutes ahead of UTC. */
export const dateInZone = (ms: number, minutesAhead: number): string => dateAt(ms + minutesAhead * 60_000);

/** The latest date that has begun anywhere: in Kiribati, 14 hours ahead of UTC. */
export const latestDate = (ms: number): string => dateInZone(ms, 14 * 60);

/** A set of dates: for each `YYYY-MM`, a bit for each day of the month. */
export type Days = Readonly<Record<string, number>>;

export const monthOf = (date: string): string => date.slice(0, 7);
const bitOf = (date: string): number => 1 << (Number(date.slice(8)) - 1);

export const hasDay = (days: Days, date: string): boolean => ((days[monthOf(date)] ?? 0) & bitOf(date)) !== 0;

export const withDay = (days: Days, date: string): Days => ({
  ...days,
  [monthOf(date)]: (days[monthOf(date)] ?? 0) | bitOf(date),
});

/** Days in a row up to today. Today, while it is not yet won, breaks nothing. */
export function dayStreak(days: Days, today: string): number {
  const last = hasDay(days, today) ? today : addDays(today, -1);
  let streak = 0;
  while (hasDay(days, addDays(last, -streak))) streak++;
  return streak;
}

export function datesOfMonth(month: string): string[] {
  return Array.from({ length: 31 }, (_, day) => addDays(`${month}-01`, day)).filter(
    (date) => monthOf(date) === month,
  );
}
