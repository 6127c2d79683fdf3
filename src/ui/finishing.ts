/** Loads just after the first paint. The cards already answer by then, so nothing here may decide what an input does. */
import { playSound, prepareSound, vibrate } from '../platform/sound';
import { startFeedback } from '../store/game/feedback';
import { keepSafe } from '../store/saving/keepSafe';
import { startOffline } from '../store/page/offline';
import type { App } from '../store/state';
import * as motion from './board/motion';
import * as coachMarks from './coach/marks';
import { MORE_ICONS } from './common/moreIcons';
import { useLateParts } from './lateParts';
import { startAnnouncer } from './screen/announcer';
import { preloadDialogs } from './screen/Dialogs';
import { gameMessages } from './screen/gameMessages';
import { Celebration, Dialogs, EndPanel, ViewerPanel } from './screen/overlays';

export function finishPage(app: App, settleMs: number): void {
  Dialogs.preload(app);
  useLateParts.setState({ motion, gameMessages, coachMarks, icons: MORE_ICONS });
  prepareSound(() => app.store.getState().settings.sound);
  startFeedback(app, { play: playSound, vibrate });
  startAnnouncer(app);
  keepSafe(app);
  // So that they open at once, and a release accepted in another tab cannot take their files away.
  setTimeout(() => {
    for (const overlay of [EndPanel, Celebration, ViewerPanel]) overlay.preload(app);
    preloadDialogs(app);
    if (import.meta.env.PROD && 'serviceWorker' in navigator) startOffline(app);
  }, settleMs);
}
