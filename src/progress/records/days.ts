/** The dates whose dailies were won. A record is one month of one daily thing: a game's deal, the goal or the puzzle. */
import * as v from 'valibot';
import type { GameId } from '../../engine/games';
import { addDays, monthOf } from '../../notation/dates';
import { memoised, type ByName } from '../values';
import { SEND } from './pieces';
import type { Progress, RecordType } from './types';

export type DailyThing = GameId | 'goal' | 'puzzle';

/** For each `YYYY-MM`, a digit for each day of the month: the most stars earned, 0 if it was not won. */
export type Days = ByName<string>;

export const MonthDigits = v.pipe(v.string(), v.regex(/^[0-3]{31}$/));

const mergeMonths = (a: string, b: string): string =>
  [...a].map((stars, day) => Math.max(+stars, +b[day]!)).join('');

export const DAYS: RecordType<string> = {
  key: v.pipe(v.string(), v.regex(/^[a-z]+ \d{4}-\d\d$/)),
  schema: MonthDigits,
  merge: mergeMonths,
  pieces: (value, key) => [{ value, rank: SEND.days, at: Number(key.replace(/\D/g, '')) }],
  isReadFirst: true,
};

const indexOf = (date: string): number => Number(date.slice(8)) - 1;

export const daysKey = (thing: string, month: string): string => `${thing} ${month}`;

/** The record of one date won. */
export const dayWon = (thing: DailyThing, date: string, stars: number): Pick<Progress, 'days'> => ({
  days: { [daysKey(thing, monthOf(date))]: `${'0'.repeat(indexOf(date))}${stars}`.padEnd(31, '0') },
});

const daysAmong = memoised((records: Progress['days'], thing: string): Days => {
  const days: Record<string, string> = {};
  for (const [key, digits] of Object.entries(records)) {
    const [own, month = ''] = key.split(' ');
    if (thing === 'any' || own === thing) days[month] = mergeMonths(days[month] ?? digits, digits);
  }
  return days;
});

/** Of one daily thing, or of whichever earned most on each date. */
export const daysOf = (progress: Progress, thing: DailyThing | 'any'): Days =>
  daysAmong(progress.days, thing);

export const starsOn = (days: Days, date: string): number =>
  Number(days[monthOf(date)]?.[indexOf(date)] ?? 0);

export const countDays = (days: Days): number => Object.values(days).join('').replaceAll('0', '').length;

/** Days in a row up to today. Today, while it is not yet won, breaks nothing. */
export function dayStreak(days: Days, today: string): number {
  const last = starsOn(days, today) > 0 ? today : addDays(today, -1);
  let streak = 0;
  while (starsOn(days, addDays(last, -streak)) > 0) streak++;
  return streak;
}
