/** Today, as the table needs it. */
import { DEFAULT_GAME, type GameId } from '../../engine/games';
import { outcomeNow } from '../../progress/attempt';
import type { DailyThing } from '../../progress/records/days';
import { isBegun, isTodayPlayed, starsOfDaily, type Daily } from '../../progress/today';
import { wayOf } from '../../progress/ways';
import { openDaily } from './links';
import type { App, State } from '../state';

/** The game whose daily this player is likely to want. That of a challenge was no choice of theirs. */
export const dailyGame = ({ attempt }: State): GameId =>
  wayOf(attempt).counted ? attempt.game.id : DEFAULT_GAME;

/** Of a date's two deals, the easy one comes first for a player who plays Easy, or who has begun only that one. */
export function leadingDaily({ settings, progress }: State, thing: DailyThing, date: string): Daily {
  const hasChosen = isBegun(progress, date, 'easy') && !isBegun(progress, date, thing);
  return thing === DEFAULT_GAME && (settings.deals === 'easy' || hasChosen) ? 'easy' : thing;
}

/** The date whose easy deal could stand in for the daily at the table. */
export function easierDate({ attempt: { game, source, level }, progress }: State): string | null {
  const isHarder = source.kind === 'daily' && game.id === DEFAULT_GAME && !!level && level !== 'easy';
  return isHarder && starsOfDaily(progress, game.id, source.date) === 0 ? source.date : null;
}

export async function openToday(app: App): Promise<void> {
  const state = app.store.getState();
  await openDaily(app, leadingDaily(state, dailyGame(state), state.today), state.today);
}

/** Whether the table still shows a won daily that was last opened on an earlier day, while today's waits. */
export function showsOldWin(app: App): boolean {
  const { attempt, progress, today } = app.store.getState();
  const { date = today } = wayOf(attempt);
  const isOld = date < today && app.platform.today(attempt.openedAt) < today;
  return isOld && outcomeNow(attempt) === 'won' && !isTodayPlayed(progress, today);
}
