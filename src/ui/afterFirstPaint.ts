/** Loads just after the first paint. The cards already answer by then, so nothing here may decide what an input does. */
import { playSound, prepareSound, vibrate } from '../platform/sound';
import { startCoach } from '../store/coach/start';
import { startFeedback } from '../store/game/feedback';
import { startOffline } from '../store/page/offline';
import { keepSafe } from '../store/saving/keepSafe';
import type { App } from '../store/state';
import { startAnnouncer } from './screen/announcer';

/** The solver's worker and the offline copy start later still, so that the first frames have the processor. */
const COACH_MS = 100;
const OFFLINE_MS = 500;

export function startTheRest(app: App): void {
  prepareSound(() => app.store.getState().settings.sound);
  startFeedback(app, { play: playSound, vibrate });
  startAnnouncer(app);
  keepSafe(app);
  setTimeout(() => startCoach(app), COACH_MS);
  if (import.meta.env.PROD && 'serviceWorker' in navigator) setTimeout(() => startOffline(app), OFFLINE_MS);
}
