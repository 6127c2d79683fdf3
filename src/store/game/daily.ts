/** Today, as the table needs it. */
import { DEFAULT_GAME, type GameId } from '../../engine/games';
import { outcomeNow } from '../../progress/attempt';
import { isTodayPlayed } from '../../progress/today';
import { wayOf } from '../../progress/ways';
import { openDaily } from './links';
import type { App, State } from '../state';

/** The game whose daily this player is likely to want. That of a challenge was no choice of theirs. */
export const dailyGame = ({ attempt }: State): GameId =>
  wayOf(attempt).counted ? attempt.game.id : DEFAULT_GAME;

export function openToday(app: App): Promise<void> {
  const state = app.store.getState();
  return openDaily(app, dailyGame(state), state.today);
}

/** Whether the table still shows a daily that was won on an earlier day, while today's waits. */
export function showsOldWin(app: App): boolean {
  const { attempt, progress, today } = app.store.getState();
  const { date = today } = wayOf(attempt);
  const isOld = date < today && app.platform.today(attempt.movedAt) < today;
  return isOld && outcomeNow(attempt) === 'won' && !isTodayPlayed(progress, today);
}
