/** The days whose daily challenge was won. */
import { addDays, monthOf } from '../notation/dates';

/** For each `YYYY-MM`, a digit for each day of the month: the most stars earned, 0 if it was not won. */
export type Days = Readonly<Record<string, string>>;

const NO_DAY = '0'.repeat(31);
const indexOf = (date: string): number => Number(date.slice(8)) - 1;

export const starsOn = (days: Days, date: string): number =>
  Number(days[monthOf(date)]?.[indexOf(date)] ?? 0);

export function mergeDays(a: Days, b: Days): Days {
  const days = { ...a };
  for (const [month, digits] of Object.entries(b))
    days[month] = [...(a[month] ?? NO_DAY)].map((own, day) => Math.max(+own, +digits[day]!)).join('');
  return days;
}

export const withDay = (days: Days, date: string, stars: number): Days =>
  mergeDays(days, { [monthOf(date)]: `${'0'.repeat(indexOf(date))}${stars}`.padEnd(NO_DAY.length, '0') });

/** Days in a row up to today. Today, while it is not yet won, breaks nothing. */
export function dayStreak(days: Days, today: string): number {
  const last = starsOn(days, today) > 0 ? today : addDays(today, -1);
  let streak = 0;
  while (starsOn(days, addDays(last, -streak)) > 0) streak++;
  return streak;
}
