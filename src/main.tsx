import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { browser, stylesLoaded, watchPage } from './platform/browser';
import { createSolver, startWorker } from './solver/worker/client';
import { startCoach } from './store/coach/door';
import { createApp } from './store/createApp';
import { withLate } from './store/page/late';
import { catchUp, setVisible, tick } from './store/page/tabs';
import { guardTaps } from './ui/common/tapGuard';
import { followLanguage } from './ui/pageLanguage';
import { Root } from './ui/Root';
import { keepFocus } from './ui/table/keepFocus';

/** What the first move does not need starts later, so that the first frames have the processor to themselves. */
const COACH_MS = 100;
const SETTLE_MS = 500;

async function start(page: HTMLElement): Promise<void> {
  const app = await createApp(browser, createSolver(startWorker));
  watchPage({
    visibility: (visible) => setVisible(app, visible),
    storage: () => catchUp(app),
    tick: () => tick(app),
  });
  followLanguage();
  keepFocus();
  guardTaps();
  await stylesLoaded();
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
}

// In a browser that is too old, `public/supported.js` has put a sentence in its place.
const page = document.getElementById('root');
if (page) void start(page);
