import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { browser, watchPage } from './platform/browser';
import { prepareSound } from './platform/sound';
import { createSolver, startWorker } from './solver/worker/client';
import { startCoach } from './store/coach';
import { createApp } from './store/createApp';
import { startFeedback } from './store/feedback';
import { notify } from './store/notices';
import type { App } from './store/state';
import { catchUp, setVisible, tick } from './store/tabs';
import { noticeText } from './text/en/notices';
import { textOf } from './text/language';
import { Root } from './ui/Root';
import { preloadOverlays } from './ui/screen/Overlays';

/** What the first move does not need starts later, so that the first frames have the processor to themselves. */
const COACH_MS = 100;
const SETTLE_MS = 500;

async function goOffline(app: App): Promise<void> {
  const { installOffline } = await import('./platform/serviceWorker');
  await installOffline((run) =>
    notify(app, {
      text: textOf(noticeText).newRelease,
      action: { label: textOf(noticeText).update, run },
    }),
  );
}

void createApp(browser, createSolver(startWorker)).then((app) => {
  watchPage({
    visibility: (visible) => setVisible(app, visible),
    storage: () => catchUp(app),
    tick: () => tick(app),
  });
  startFeedback(app);
  const root = createRoot(document.getElementById('root')!);
  flushSync(() =>
    root.render(
      <StrictMode>
        <Root app={app} />
      </StrictMode>,
    ),
  );
  browser.afterPaint(() => setTimeout(() => startCoach(app), COACH_MS));
  setTimeout(() => {
    // Where service workers are refused, the game still plays while online.
    if (import.meta.env.PROD && 'serviceWorker' in navigator) goOffline(app).catch(() => undefined);
    prepareSound(() => app.store.getState().settings.sound);
    preloadOverlays(app);
  }, SETTLE_MS);
});
