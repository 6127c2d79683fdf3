/** Loads just after the first paint. The cards already answer by then, so play must work without it. */
import { animate } from 'framer-motion/dom/mini';
import { playSound, prepareSound, vibrate } from '../platform/sound';
import { startCoach } from '../store/coach/start';
import { startFeedback } from '../store/game/feedback';
import { startOffline } from '../store/page/offline';
import { keepSafe } from '../store/saving/keepSafe';
import type { App } from '../store/state';
import { startMotion } from './board/motion';
import { startAnnouncer } from './screen/announcer';

export { StagePlace } from './journey/StagePlace';
export { Messages } from './screen/Messages';
export { RecordOrGoal } from './screen/Record';
export { Trimmings } from './table/Trimmings';

/** The solver's worker and the offline copy start later still, so that the first frames have the processor. */
const COACH_MS = 100;
const OFFLINE_MS = 500;

export function startTheRest(app: App): void {
  startMotion(animate);
  prepareSound(() => app.store.getState().settings.sound);
  startFeedback(app, { play: playSound, vibrate });
  startAnnouncer(app);
  keepSafe(app);
  setTimeout(() => startCoach(app), COACH_MS);
  if (import.meta.env.PROD && 'serviceWorker' in navigator) setTimeout(() => startOffline(app), OFFLINE_MS);
}
