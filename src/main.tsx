import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { browser, stylesLoaded, watchPage } from './platform/browser';
import { createSolver, startWorker } from './coach/worker/client';
import { createApp } from './store/createApp';
import { orReport } from './store/page/late';
import { receiveProgress, setVisible, tick } from './store/page/events';
import { receiveResults } from './store/rivals/rivals';
import { catchUp } from './store/saving/saving';
import { putCardsFirst } from './ui/common/cardsFirst';
import { useFirstFrame } from './ui/common/firstFrame';
import { guardTaps } from './ui/common/tapGuard';
import { Root } from './ui/Root';
import type { Second } from './ui/Screen';
import { keepFocus } from './ui/table/focus';

async function start(page: HTMLElement): Promise<void> {
  const app = await createApp(browser, createSolver(startWorker));
  watchPage({
    visibility: (visible) => setVisible(app, visible),
    storage: (key) => catchUp(app, key),
    received: (fragment) => receiveProgress(app, fragment),
    rivals: (fragment) => receiveResults(app, fragment),
    tick: () => tick(app),
  });
  // In this order, since each listens for presses, and the later ones read the page.
  putCardsFirst();
  keepFocus();
  guardTaps();
  await stylesLoaded();
  const root = createRoot(page);
  const draw = (second: Second): void =>
    root.render(
      <StrictMode>
        <Root app={app} second={second} />
      </StrictMode>,
    );
  useFirstFrame.setState(true);
  flushSync(() => draw('coming'));
  await new Promise<void>(browser.afterPaint);
  useFirstFrame.setState(false);

  const second = await orReport(app, import('./ui/afterFirstPaint'));
  second?.startTheRest(app);
  draw(second ?? 'failed');
}

// In a browser that is too old, `public/supported.js` has put a sentence in its place.
const page = document.getElementById('root');
if (page) void start(page);
