import { StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { browser, stylesLoaded, watchPage } from './platform/browser';
import { createSolver, startWorker } from './solver/worker/client';
import { createApp } from './store/createApp';
import { orReport } from './store/page/late';
import { catchUp, receiveProgress, setVisible, tick } from './store/page/events';
import { putCardsFirst } from './ui/common/afterPaint';
import { guardTaps } from './ui/common/tapGuard';
import { followLanguage } from './ui/pageLanguage';
import { Root } from './ui/Root';
import { keepFocus } from './ui/table/keepFocus';

async function start(page: HTMLElement): Promise<void> {
  const app = await createApp(browser, createSolver(startWorker));
  watchPage({
    visibility: (visible) => setVisible(app, visible),
    storage: () => catchUp(app),
    received: (fragment) => receiveProgress(app, fragment),
    tick: () => tick(app),
  });
  followLanguage();
  keepFocus();
  guardTaps();
  putCardsFirst();
  await stylesLoaded();
  const root = createRoot(page);
  flushSync(() =>
    root.render(
      <StrictMode>
        <Root app={app} />
      </StrictMode>,
    ),
  );
  browser.afterPaint(
    () => void orReport(app, import('./ui/afterFirstPaint')).then((rest) => rest?.startTheRest(app)),
  );
}

// In a browser that is too old, `public/supported.js` has put a sentence in its place.
const page = document.getElementById('root');
if (page) void start(page);
