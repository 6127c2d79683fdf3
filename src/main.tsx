import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { browser, watchPage } from './platform/browser';
import { goOffline } from './platform/offline';
import { createSolver, startWorker } from './solver/worker/client';
import { startCoach } from './store/coach';
import { createApp } from './store/createApp';
import { reloadPage, withLate } from './store/late';
import { notify } from './store/notices';
import type { App } from './store/state';
import { catchUp, setVisible, tick } from './store/tabs';
import { noticeText } from './text/en/notices';
import { textOf } from './text/language';
import { followLanguage } from './ui/pageLanguage';
import { Root } from './ui/Root';

/** What the first move does not need starts later, so that the first frames have the processor to themselves. */
const COACH_MS = 100;
const SETTLE_MS = 500;

function offerUpdate(app: App): void {
  const text = textOf(noticeText);
  // The notice promises that the game will be kept.
  if (!app.store.getState().unsaved)
    notify(app, { text: text.newRelease, action: { label: text.update, run: () => void reloadPage(app) } });
}

async function start(page: HTMLElement): Promise<void> {
  const app = await createApp(browser, createSolver(startWorker));
  watchPage({
    visibility: (visible) => setVisible(app, visible),
    storage: () => catchUp(app),
    tick: () => tick(app),
  });
  followLanguage();
  const root = createRoot(page);
  flushSync(() =>
    root.render(
      <StrictMode>
        <Root app={app} />
      </StrictMode>,
    ),
  );
  browser.afterPaint(() => {
    void withLate(
      app,
      () => import('./ui/finishing'),
      ({ finishPage }) => finishPage(app, SETTLE_MS),
    );
    setTimeout(() => void startCoach(app), COACH_MS);
  });
  setTimeout(() => {
    if (import.meta.env.PROD && 'serviceWorker' in navigator) goOffline(() => offerUpdate(app));
    // Nobody is waiting for this one, so a failure is left for the next visit.
    browser
      .load(() => import('./store/keepSafe'))
      .then(
        ({ keepSafe }) => keepSafe(app),
        () => undefined,
      );
  }, SETTLE_MS);
}

// In a browser that is too old, `public/supported.js` has put a sentence in its place.
const page = document.getElementById('root');
if (page) void start(page);
