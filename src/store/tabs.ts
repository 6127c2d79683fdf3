/** What happens around the page: other tabs, being hidden, and midnight. */
import { gameOf } from '../game/attempt';
import { seatRecord } from '../game/saveFormat';
import { seatOf } from '../game/seat';
import { openDeal } from './dealing';
import { notify } from './feedback';
import { cover, show, statsOf } from './seating';
import { storedSettings } from './settings';
import type { App } from './state';
import { freshSeat } from './supply';

/** Storage reaches other tabs a moment late, so a write this recent may have been overwritten unseen. */
const RACE_MS = 1000;

/** Takes up what other tabs have stored. */
export function catchUp(app: App): void {
  const { seat } = app.store.getState();
  const name = seatOf(seat.attempt);
  const stored = app.records.read(seatRecord(name));
  const followed = stored !== seat && stored?.lineage === seat.lineage;
  if (followed || !stored) app.lastCount = null;
  // Counting again changes nothing unless the first count was lost.
  if (app.lastCount && app.platform.ticks() - app.lastCount.at < RACE_MS) app.lastCount.repeat();
  app.store.setState({ settings: storedSettings(app), stats: statsOf(app, name.game) });
  if (followed) show(app, stored);
  // Progress was reset or replaced elsewhere, and this game is no part of it.
  else if (!stored && (seat.attempt.entry || seat.takeBack)) show(app, freshSeat(app, name.game));
}

export function checkDate(app: App): void {
  const today = app.platform.today();
  const before = app.store.getState().today;
  if (today === before) return;
  app.store.setState({ today });
  if (today < before) return;
  const run = (): void => {
    const { seat, today: date } = app.store.getState();
    void openDeal(app, gameOf(seat.attempt).id, { kind: 'daily', date });
  };
  notify(app, { text: 'A new day, and a new daily challenge.', action: { label: 'Play it', run } });
}

export function setVisible(app: App, visible: boolean): void {
  if (visible) {
    catchUp(app);
    checkDate(app);
  }
  cover(app, { visible });
}
