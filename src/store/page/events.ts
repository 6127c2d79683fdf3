/** What happens around the page: being hidden, a link with progress, and midnight. */
import { isTodayPlayed } from '../../progress/today';
import { openToday, showsOldWin } from '../game/daily';
import { notify } from './notices';
import { setOverlay } from '../update';
import { save } from '../saving/saving';
import type { App } from '../state';

/** A player who is `returning` to yesterday's win finds today's daily. One who is watching is only told of it. */
function checkDate(app: App, returning: boolean): void {
  const today = app.platform.today();
  const { today: before, progress, dialog } = app.store.getState();
  if (today === before) return;
  app.store.setState({ today });
  if (today < before || isTodayPlayed(progress, today)) return;
  if (returning && showsOldWin(app) && !dialog) return void openToday(app);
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
  save(app);
  if (visible) checkDate(app, true);
}
