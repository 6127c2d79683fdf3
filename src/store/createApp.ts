import { createStore } from 'zustand/vanilla';
import { DEFAULT_GAME, GAMES } from '../engine/games';
import { formatLink, parseLink } from '../notation/link';
import type { Platform } from '../platform/platform';
import { lastPlayed, linkedAs } from '../progress/find';
import { restoreAttempt, type SavedAttempt } from '../progress/savedAttempt';
import { settingsOf } from '../progress/settings';
import type { Solver } from '../solver/worker/client';
import { startLanguage } from './page/language';
import { watchSolver, withLate } from './page/late';
import { openToday, showsOldWin } from './game/daily';
import { openLink } from './game/links';
import { takeInOldRecords } from './saving/migration';
import { firstAttempt } from './game/open';
import { openDialog } from './page/overlay';
import { dropDamaged, readForTable, readRest, startSaving } from './saving/saving';
import type { App, DialogName, State } from './state';
import { ASIDE, Storage } from './saving/storage';
import { dispatch, show } from './update';

/** A deal that the app chose has no query, so that a bookmark opens the game and not that deal. */
function showAddress({ store, platform }: App): void {
  const { attempt, linkedLanguage: lang } = store.getState();
  const query = attempt.kind === 'chosen' ? '' : formatLink(attempt.game, attempt.source);
  platform.setAddress({ attempt: attempt.id, query, lang });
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
  const saved = shown === null ? undefined : app.store.getState().progress.attempts[shown];
  const resumed = resume(app, saved);
  // A daily may have to give way to today's, and a new deal offers the one that it replaced.
  if (!resumed || saved?.kind === 'daily' || saved?.left) readRest(app);
  if (resumed) return;
  const last = (): SavedAttempt | undefined => lastPlayed(app.store.getState().progress);
  while (last() && !resume(app, last()));
  await openLink(app, parseLink(query));
  const { attempt, progress, searching } = app.store.getState();
  if (!(attempt.id in progress.attempts) && !searching) dispatch(app, { kind: 'open', attempt });
}

export async function createApp(platform: Platform, solver: Solver): Promise<App> {
  const storage = new Storage(platform);
  const parts = { platform, solver, storage, solutions: new WeakMap(), spareDeals: new Map() };
  const { query, attempt, oldQuery, lang, dialog } = platform.address();
  const shown = attempt ?? (query === '' ? storage.lastPlayed() : null);
  const progress = readForTable(storage, shown);
  const store = createStore<State>(() => ({
    attempt: firstAttempt(parts, progress, GAMES[DEFAULT_GAME]),
    progress,
    settings: settingsOf(progress.settings),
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
    hasDamaged: storage.texts(ASIDE).size > 0,
    searching: null,
    replaced: null,
  }));
  const app: App = { ...parts, store };
  await startLanguage(app);
  watchSolver(app);
  if (oldQuery) readRest(app);
  await takeInOldRecords(app);
  // The old release's choice of deals may have come in just now.
  if (store.getState().progress !== progress)
    store.setState((state) => ({ attempt: firstAttempt(app, state.progress, GAMES[DEFAULT_GAME]) }));
  await openAddress(app, query, (oldQuery && linkedAs(store.getState().progress, oldQuery)?.id) || shown);
  if (showsOldWin(app)) await openToday(app);
  // The page opens on a game already dealt: nothing is announced or animated.
  store.setState({ event: null });
  if (dialog) openDialog(app, dialog as DialogName);

  showAddress(app);
  store.subscribe(({ attempt, linkedLanguage }, before) => {
    if (attempt.id !== before.attempt.id || linkedLanguage !== before.linkedLanguage) showAddress(app);
  });
  startSaving(app);
  if (new URLSearchParams(query).has('solve'))
    void withLate(
      app,
      () => import('./solve/solve'),
      ({ openSolveLink }) => openSolveLink(app, query),
      query,
    );
  return app;
}
