/** The dailies: which are begun or done, and what those won add up to in stones, months and the one daily streak. */
import { monthsOf, type Month } from '../challenges/medals';
import { DEFAULT_GAME, GAMES, type Game } from '../engine/games';
import { addDays, datesOfMonth, monthOf } from '../notation/dates';
import type { Source } from '../notation/link';
import type { Attempt } from './attempt';
import type { Progress } from './progress';
import { dayStreak, daysOf, starsOn, type DailyThing } from './records/days';
import { hasWon, type SavedAttempt } from './savedAttempt';
import { wayOf } from './ways';

export const isDone = (progress: Progress, date: string): boolean =>
  starsOn(daysOf(progress, 'any'), date) > 0;

/** What a date has to play. A win of its easy deal is on record as one of its deal. */
export type Daily = DailyThing | 'easy';

export const dailySource = (daily: Daily, date: string): { game: Game; source: Source } =>
  daily === 'easy' || daily === 'goal' || daily === 'puzzle'
    ? { game: GAMES[DEFAULT_GAME], source: { kind: daily, date } }
    : { game: GAMES[daily], source: { kind: 'daily', date } };

const attemptsOn = (progress: Progress, date: string): SavedAttempt[] =>
  Object.values(progress.attempt).filter((attempt) => wayOf(attempt).date === date);

const thingOf = ({ source, game }: SavedAttempt): string => (source.kind === 'daily' ? game : source.kind);

/** Whether that daily, or with none named any daily, was begun and not won. It may be stuck. */
export const isBegun = (progress: Progress, date: string, thing?: Daily): boolean =>
  attemptsOn(progress, date).some((each) => each.started && !each.win && (!thing || thingOf(each) === thing));

export const isTodayPlayed = (progress: Progress, today: string): boolean =>
  isDone(progress, today) || isBegun(progress, today);

/** The deal, the goal and the puzzle. */
export const THE_THREE: readonly DailyThing[] = [DEFAULT_GAME, 'goal', 'puzzle'];

export const starsOfDaily = (progress: Progress, thing: DailyThing, date: string): number =>
  starsOn(daysOf(progress, thing), date);

/** Those of the three that are still to be won. With none left, the date's stone is gilded. */
export const stillToWin = (progress: Progress, date: string): DailyThing[] =>
  THE_THREE.filter((thing) => starsOfDaily(progress, thing, date) === 0);

export interface Stone {
  readonly date: string;
  readonly gilded: boolean;
}

export const stonesOf = (progress: Progress, month: string): Stone[] =>
  datesOfMonth(month)
    .filter((date) => isDone(progress, date))
    .map((date) => ({ date, gilded: stillToWin(progress, date).length === 0 }));

export const monthsDone = (progress: Progress): Month[] =>
  monthsOf(
    Object.keys(daysOf(progress, 'any')).flatMap((month) =>
      stonesOf(progress, month).map(({ date }) => date),
    ),
  );

export const dailyStreak = (progress: Progress, today: string): number =>
  dayStreak(daysOf(progress, 'any'), today);

/** The days in a row that ended because yesterday was missed, and that winning it would bring back. */
export const streakToKeep = (progress: Progress, today: string): number =>
  isDone(progress, addDays(today, -1)) ? 0 : dailyStreak(progress, addDays(today, -1));

/** The latest day missed, if it was in the last week and alone parts two runs, and the streak that winning it makes. */
export function dayToMend(progress: Progress, today: string): { date: string; days: number } | null {
  const week = Array.from({ length: 7 }, (_, back) => addDays(today, -1 - back));
  const date = week.find((each) => !isDone(progress, each));
  if (!date) return null;
  const [before, since] = [dailyStreak(progress, date), dailyStreak(progress, today)];
  return before > 0 && since > 0 ? { date, days: before + 1 + since } : null;
}

/** Whether this win was the first of its date. Old attempts are dropped, so the days on record have a say too. */
export function laidItsStone(progress: Progress, { win }: Attempt, date: string): boolean {
  const things = Object.entries(progress.days).filter(
    ([key, digits]) => key.endsWith(monthOf(date)) && starsOn({ [monthOf(date)]: digits }, date) > 0,
  );
  return (
    !!win &&
    things.length === 1 &&
    !attemptsOn(progress, date).some((each) => hasWon(each) && each.win!.at < win.at)
  );
}
