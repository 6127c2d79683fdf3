/** The second script, which `main.tsx` loads after the first paint. The cards answer by then, so play must work without it. */
import { animate } from 'framer-motion/dom/mini';
import { playSound, prepareSound, vibrate } from '../platform/sound';
import { startFeedback } from '../store/game/feedback';
import { startOffline } from '../store/page/offline';
import { keepSafe } from '../store/saving/keepSafe';
import type { App } from '../store/state';
import { startMotion } from './board/motion';
import { startAnnouncer } from './screen/announcer';

export { Messages } from './screen/Messages';
export { Overlays } from './screen/Overlays';
export { RecordOrGoal } from './screen/Record';
export { Trimmings } from './table/Trimmings';

/** The offline copy starts later still, so that the first frames have the processor. */
const OFFLINE_MS = 500;

export function startTheRest(app: App): void {
  startMotion(animate);
  prepareSound(() => app.store.getState().settings.sound);
  startFeedback(app, { play: playSound, vibrate });
  startAnnouncer(app);
  keepSafe(app);
  if (import.meta.env.PROD && 'serviceWorker' in navigator) setTimeout(() => startOffline(app), OFFLINE_MS);
}
