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

export const monthOf = (date: string): string => date.slice(0, 7);

export function datesOfMonth(month: string): string[] {
  return Array.from({ length: 31 }, (_, day) => addDays(`${month}-01`, day)).filter(
    (date) => monthOf(date) === month,
  );
}
