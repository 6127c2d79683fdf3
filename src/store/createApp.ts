import { shallow } from 'zustand/shallow';
import { createStore } from 'zustand/vanilla';
import type { Solver } from '../coach/worker/client';
import { DEFAULT_GAME, GAMES } from '../engine/games';
import { parseLink } from '../notation/link';
import type { Address, Platform } from '../platform/platform';
import { settingsOf } from '../progress/records/settings';
import { wayOf } from '../progress/ways';
import { createCoach } from './coach/coach';
import { firstAttempt } from './game/open';
import { startLanguage } from './page/language';
import { watchSolver } from './page/late';
import { takeInOldRecords } from './saving/migration';
import { readForTable, startSaving } from './saving/saving';
import { ProgressStorage } from './saving/storage';
import { openAddress } from './start';
import { NO_COACHING, type App, type State } from './state';

function addressOf({ attempt, linkedLanguage: lang, received, dialog }: State): Address {
  const { inAddress, link } = wayOf(attempt);
  const query = inAddress ? link(attempt.game) : '';
  // Someone solving a deal is switching between two apps, and phones reload pages meanwhile.
  return { attempt: attempt.id, query, lang, received, dialog: dialog === 'solve' ? dialog : null };
}

export async function createApp(platform: Platform, solver: Solver): Promise<App> {
  const storage = new ProgressStorage(platform);
  const parts = { platform, solver, storage, spareDeals: new Map(), dealt: [] };
  const address = platform.address();
  const { query, attempt, lang } = address;
  const shown = (): string | null => attempt ?? (query === '' ? storage.lastPlayed() : null);
  const progress = readForTable(storage, shown());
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
    safe: null,
    guided: null,
    ...NO_COACHING,
    reward: null,
    beforeWin: null,
    notices: [],
    event: null,
    unsaved: false,
    searching: null,
    layers: storage.head,
    received: null,
  }));
  const app: App = { ...parts, store, tellCoach: (happening) => coach(happening) };
  const coach = createCoach(app);
  watchSolver(app);
  // An earlier release may hold the choice of deals.
  if (await takeInOldRecords(app))
    store.setState((state) => ({ attempt: firstAttempt(app, state.progress, GAMES[DEFAULT_GAME]) }));
  await startLanguage(app);
  await openAddress(app, address, shown());

  let written = addressOf(store.getState());
  platform.setAddress(written);
  store.subscribe((state) => {
    const wanted = addressOf(state);
    if (!shallow(wanted, written)) platform.setAddress((written = wanted));
  });
  startSaving(app);
  platform.afterPaint(() => app.tellCoach({ kind: 'loaded' }));
  return app;
}
