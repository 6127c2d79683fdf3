/** Today's daily challenge, as the table needs it. */
import { GAMES, type Game } from '../../engine/games';
import { outcomeNow } from '../../progress/attempt';
import { daysOf, starsOn } from '../../progress/records/days';
import { unfinishedDays } from '../../progress/find';
import { wayOf } from '../../progress/ways';
import { openSource } from './links';
import type { App, State } from '../state';

/** House rules have no daily, so theirs is that of the game itself. */
export const dailyGame = ({ attempt }: State): Game => GAMES[attempt.game.id];

export function isTodayPlayed(state: State): boolean {
  const { progress, today } = state;
  const game = dailyGame(state);
  return starsOn(daysOf(progress, game.id), today) > 0 || unfinishedDays(progress, game).includes(today);
}

export function openToday(app: App): Promise<void> {
  const state = app.store.getState();
  return openSource(app, dailyGame(state), { kind: 'daily', date: state.today });
}

/** Whether the table still shows a daily that was won on an earlier day, while today's waits. */
export function showsOldWin(app: App): boolean {
  const state = app.store.getState();
  const { attempt, today } = state;
  const { date = today } = wayOf(attempt);
  const isOld = date < today && app.platform.today(attempt.movedAt) < today;
  return isOld && outcomeNow(attempt) === 'won' && !isTodayPlayed(state);
}
