import { createStore } from 'zustand/vanilla';
import { DEFAULT_GAME, GAMES } from '../engine/games';
import { parseLink } from '../notation/link';
import type { Platform } from '../platform/platform';
import { lastPlayed, linkedAs } from '../progress/find';
import { restoreAttempt, type SavedAttempt } from '../progress/savedAttempt';
import { settingsOf } from '../progress/records/settings';
import { wayOf } from '../progress/ways';
import type { Solver } from '../solver/worker/client';
import { startLanguage } from './page/language';
import { orReport, watchSolver } from './page/late';
import { openToday, showsOldWin } from './game/daily';
import { openLink } from './game/links';
import { takeInOldRecords } from './saving/migration';
import { firstAttempt } from './game/open';
import { receiveProgress } from './page/events';
import { dropDamaged, readForTable, readRest, startSaving } from './saving/saving';
import type { App, DialogName, State } from './state';
import { ProgressStorage } from './saving/storage';
import { dispatch, openDialog, show } from './update';

function showAddress({ store, platform }: App): void {
  const { attempt, linkedLanguage: lang, received, dialog } = store.getState();
  const { inAddress, link } = wayOf(attempt);
  const query = inAddress ? link(attempt.game) : '';
  // Someone solving a deal is switching between two apps, and phones reload pages meanwhile.
  platform.setAddress({
    attempt: attempt.id,
    query,
    lang,
    received,
    dialog: dialog === 'solve' ? dialog : null,
  });
}

/** Puts an attempt on the table as it was left. That is no play, and changes nothing stored. */
function resume(app: App, saved: SavedAttempt | undefined): boolean {
  const attempt = saved && restoreAttempt(saved);
  if (attempt) show(app, { attempt, progress: app.store.getState().progress });
  else if (saved) dropDamaged(app, saved.id);
  return !!attempt;
}

/** `shown` is the attempt that the address stands for, if that is known without reading the others. */
async function openAddress(app: App, query: string, shown: string | null): Promise<void> {
  const saved = shown === null ? undefined : app.store.getState().progress.attempt[shown];
  const resumed = resume(app, saved);
  // A daily may have to give way to today's, and a new deal offers the one that it replaced.
  if (!resumed || (saved && (wayOf(saved).date || saved.givenUp))) readRest(app);
  if (resumed) return;
  const last = (): SavedAttempt | undefined => lastPlayed(app.store.getState().progress);
  while (last() && !resume(app, last()));
  await openLink(app, parseLink(query));
  const { attempt, progress, searching } = app.store.getState();
  if (!(attempt.id in progress.attempt) && !searching) dispatch(app, { kind: 'open', attempt });
}

export async function createApp(platform: Platform, solver: Solver): Promise<App> {
  const storage = new ProgressStorage(platform);
  const parts = { platform, solver, storage, solutions: new WeakMap(), spareDeals: new Map(), dealt: [] };
  const { query, attempt, oldQuery, lang, dialog, received } = platform.address();
  const shown = attempt ?? (query === '' ? storage.lastPlayed() : null);
  const progress = readForTable(storage, shown);
  const store = createStore<State>(() => ({
    attempt: firstAttempt(parts, progress, GAMES[DEFAULT_GAME]),
    progress,
    settings: settingsOf(progress.setting),
    selected: null,
    clockSince: null,
    visible: platform.isVisible(),
    today: platform.today(),
    linkedLanguage: parseLink(query).lang ?? lang ?? null,
    dialog: null,
    viewer: null,
    verdict: null,
    hint: null,
    goingBack: false,
    notices: [],
    event: null,
    unsaved: false,
    searching: null,
    layers: storage.head,
    received: null,
  }));
  const app: App = { ...parts, store };
  watchSolver(app);
  // An earlier release may hold the game to be shown, and the choice of deals. If not, its records can wait.
  if (oldQuery || !progress.attempt[shown ?? '']) {
    readRest(app);
    await takeInOldRecords(app);
    if (store.getState().progress.setting !== progress.setting)
      store.setState((state) => ({ attempt: firstAttempt(app, state.progress, GAMES[DEFAULT_GAME]) }));
  }
  await startLanguage(app);
  await openAddress(app, query, (oldQuery && linkedAs(store.getState().progress, oldQuery)?.id) || shown);
  if (showsOldWin(app)) await openToday(app);
  // The page opens on a game already dealt: nothing is announced or animated.
  store.setState({ event: null });
  if (dialog) openDialog(app, dialog as DialogName);
  if (received) receiveProgress(app, received);

  showAddress(app);
  store.subscribe((state, before) => {
    const isOther = (['linkedLanguage', 'received', 'dialog'] as const).some(
      (name) => state[name] !== before[name],
    );
    if (isOther || state.attempt.id !== before.attempt.id) showAddress(app);
  });
  startSaving(app);
  platform.afterPaint(() => void takeInOldRecords(app));
  if (new URLSearchParams(query).has('solve'))
    void orReport(app, import('./solve/solve'), query).then((solve) => solve?.openSolveLink(app, query));
  return app;
}
