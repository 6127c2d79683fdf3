/** A date's dailies: where they come from, and whether they are begun or done. */
import { DEFAULT_GAME, GAMES, type Game } from '../engine/games';
import type { Source } from '../notation/link';
import type { Progress } from './progress';
import { daysOf, starsOn, type DailyThing } from './records/days';
import type { SavedAttempt } from './savedAttempt';
import { wayOf } from './ways';

export const isDone = (progress: Progress, date: string): boolean =>
  starsOn(daysOf(progress, 'any'), date) > 0;

export const dailySource = (thing: DailyThing, date: string): { game: Game; source: Source } =>
  thing === 'goal' || thing === 'puzzle'
    ? { game: GAMES[DEFAULT_GAME], source: { kind: thing, date } }
    : { game: GAMES[thing], source: { kind: 'daily', date } };

export const attemptsOn = (progress: Progress, date: string): SavedAttempt[] =>
  Object.values(progress.attempt).filter((attempt) => wayOf(attempt).date === date);

const thingOf = ({ source, game }: SavedAttempt): string => (source.kind === 'daily' ? game : source.kind);

/** Whether that daily, or with none named any daily, was begun and not won. It may be stuck. */
export const isBegun = (progress: Progress, date: string, thing?: DailyThing): boolean =>
  attemptsOn(progress, date).some((each) => each.started && !each.win && (!thing || thingOf(each) === thing));
