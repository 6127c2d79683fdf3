/** Keeps storage, this tab and the other tabs in step. It is all one step: read, merge, write what differs. */
import { NO_PROGRESS, trimProgress, typeOfRecord, type Progress } from '../../progress/progress';
import { asInProgress } from '../../progress/reducer';
import { filterByName } from '../../progress/values';
import { notify } from '../page/notices';
import type { App } from '../state';
import { show } from '../update';
import type { Scope } from './layer';
import type { ProgressStorage } from './storage';

export const downloadDamaged = ({ platform, storage }: App): void =>
  platform.download(
    `pyramid-solitaire-damaged-${platform.today()}.json`,
    JSON.stringify(storage.shelf.damagedTexts(), null, 1),
  );

function reportDamage(app: App): void {
  const { shelf } = app.storage;
  notify(app, { code: 'damaged', records: shelf.unreported, action: () => downloadDamaged(app) });
  shelf.unreported = 0;
}

/** Only what the first paint needs to show one attempt. The first save merges in the rest. */
export const readForTable = (storage: ProgressStorage, id: string | null): Progress =>
  storage.read(NO_PROGRESS, (name) => name === `attempt:${id}` || !!typeOfRecord(name).type.isReadFirst)
    .progress;

/** For what cannot wait for the first save. */
export function readRest(app: App): void {
  const { attempt, progress } = app.store.getState();
  show(app, { attempt, progress: app.storage.read(progress, 'all').progress });
}

/** Also takes up what other tabs have stored, and writes again whatever they overwrote unseen. */
export function save(app: App, scope: Scope = 'all'): void {
  const { storage } = app;
  const state = app.store.getState();
  const read = storage.read(state.progress, scope);
  const progress = trimProgress(read.progress, state.today);
  const unsaved = !storage.write(progress, state.today);
  const layers = storage.head;
  if (progress !== state.progress || unsaved !== state.unsaved || layers !== state.layers) {
    const { id, win } = state.attempt;
    // Another tab's import or reset takes no game from under a player's hands. Unless it is won, it counts afresh.
    const afresh = win ? { countedEarlier: 2 } : { started: false, streakTurns: 0, givenUp: null };
    const attempt =
      read.wasReplaced && !progress.attempt[id]
        ? { ...state.attempt, ...afresh }
        : asInProgress(state.attempt, state.progress, progress);
    show(app, { attempt, progress }, { unsaved, layers });
    if (attempt.history !== state.attempt.history) app.tellCoach({ kind: 'shifted' });
  }
  if (unsaved && !state.unsaved) notify(app, { code: 'not-saving' });
  if (storage.shelf.unreported > 0) reportDamage(app);
}

/** Saves after the first paint, and after each that follows a change. */
export function startSaving(app: App): void {
  let waiting = false;
  function saveSoon(): void {
    if (waiting) return;
    waiting = true;
    app.platform.afterPaint(() => {
      try {
        save(app, 'changed');
      } finally {
        waiting = false;
      }
    });
  }
  app.store.subscribe((state, before) => {
    if (state.progress !== before.progress) saveSoon();
  });
  saveSoon();
}

/** Sets aside an attempt whose moves cannot be replayed. */
export function dropDamaged(app: App, id: string): void {
  const { attempt, progress } = app.store.getState();
  app.storage.discard(`attempt:${id}`);
  show(app, {
    attempt,
    progress: { ...progress, attempt: filterByName(progress.attempt, (each) => each.id !== id) },
  });
}
