/** What happens around the page: other tabs, being hidden, and midnight. */
import { openToday, showsOldWin } from '../game/daily';
import { takeInOldRecords } from '../saving/migration';
import { notify } from './notices';
import { setOverlay } from '../update';
import { save } from '../saving/saving';
import type { App } from '../state';

/** Takes up what other tabs have stored, and writes again whatever they overwrote unseen. */
export function catchUp(app: App): void {
  save(app);
  void takeInOldRecords(app);
}

/** A player who is `returning` to yesterday's win finds today's daily. One who is watching is only told of it. */
function checkDate(app: App, returning: boolean): void {
  const today = app.platform.today();
  const before = app.store.getState().today;
  if (today === before) return;
  app.store.setState({ today });
  if (today < before) return;
  if (returning && showsOldWin(app) && !app.store.getState().dialog) return void openToday(app);
  notify(app, { code: 'new-day', action: () => void openToday(app) });
}

/** Asks whether to merge the progress that a link holds. */
export const receiveProgress = (app: App, received: string): void =>
  setOverlay(app, { received, dialog: 'send', viewer: null });

/** Every few seconds. */
export function tick(app: App): void {
  checkDate(app, !app.store.getState().visible);
  if (app.store.getState().unsaved) save(app);
}

/** A hidden page may never run again, so it saves at once. */
export function setVisible(app: App, visible: boolean): void {
  setOverlay(app, { visible });
  catchUp(app);
  if (visible) checkDate(app, true);
}
