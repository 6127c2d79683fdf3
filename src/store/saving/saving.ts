/** Keeps storage, this tab and the other tabs in step. It is all one step: read, merge, write what differs. */
import type { Attempt } from '../../progress/attempt';
import { NO_PROGRESS, mergeProgress, trimProgress, type Progress } from '../../progress/progress';
import { restoreAttempt } from '../../progress/savedAttempt';
import { playedSince } from '../../progress/since';
import { filterByName } from '../../progress/values';
import { notify } from '../page/notices';
import type { App } from '../state';
import type { Storage } from './storage';
import { show } from '../update';

/** The attempt at the table as `progress` now has it. */
function followed(attempt: Attempt, before: Progress, progress: Progress, wasReplaced: boolean): Attempt {
  const saved = progress.attempts[attempt.id];
  if (saved)
    return saved === before.attempts[attempt.id] ? attempt : (restoreAttempt(saved, attempt) ?? attempt);
  // Another tab's import or reset takes no game from under a player's hands. Its next move counts it afresh.
  return wasReplaced && !attempt.win ? { ...attempt, started: false, streakTurns: 0, left: null } : attempt;
}

export const downloadDamaged = ({ platform, storage }: App): void =>
  platform.download(
    `pyramid-solitaire-damaged-${platform.today()}.json`,
    JSON.stringify(storage.damagedTexts(), null, 1),
  );

function reportDamage(app: App): void {
  notify(app, { code: 'damaged', records: app.storage.unreported, action: () => downloadDamaged(app) });
  app.storage.unreported = 0;
  app.store.setState({ hasDamaged: true });
}

/** Only what the table needs to show one attempt. The first save merges in the rest. */
export function readForTable(storage: Storage, id: string | null): Progress {
  const isFirst = (name: string): boolean => !name.includes(':') || name === `attempt:${id}`;
  const first = storage.readChanges(isFirst);
  const game = Object.values(first.attempts)[0]?.game;
  return mergeProgress(
    first,
    storage.readChanges((name) => isFirst(name) || name === `results:${game}`),
  );
}

/** For what cannot wait for the first save. */
export function readRest(app: App): void {
  const { attempt, progress } = app.store.getState();
  show(app, { attempt, progress: mergeProgress(progress, app.storage.readChanges()) });
}

/** `more` is progress from elsewhere, to be merged in on the way. */
export function save(app: App, more: Progress = NO_PROGRESS): void {
  const { storage } = app;
  const state = app.store.getState();
  const { set } = storage.head;
  const stored = storage.readChanges();
  const wasReplaced = storage.head.set !== set;
  // After another tab's import or reset, all that stays of this tab's own is what it had yet to save.
  const own = wasReplaced ? playedSince(state.progress, storage.savedUntil) : state.progress;
  const merged = mergeProgress(mergeProgress(own, stored), more);
  // While storage refuses, other tabs may hold results that summing the old ones would pass over.
  const progress = state.unsaved ? merged : trimProgress(merged, state.today);
  const unsaved = !storage.write(progress);
  const replaced = storage.head.previous[0]?.by ?? null;
  if (progress !== state.progress || unsaved !== state.unsaved || replaced !== state.replaced) {
    const attempt = followed(state.attempt, state.progress, progress, wasReplaced);
    const notices =
      state.unsaved && !unsaved ? state.notices.filter(({ code }) => code !== 'not-saving') : state.notices;
    show(app, { attempt, progress }, { unsaved, replaced, notices });
  }
  if (unsaved && !state.unsaved) notify(app, { code: 'not-saving' });
  if (storage.unreported > 0) reportDamage(app);
}

/** Saves after the first paint, and after each that follows a change. */
export function startSaving(app: App): void {
  let waiting = false;
  function saveSoon(): void {
    if (waiting) return;
    waiting = true;
    app.platform.afterPaint(() => {
      try {
        save(app);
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
  app.storage.markDamaged(`attempt:${id}`);
  show(app, {
    attempt,
    progress: { ...progress, attempts: filterByName(progress.attempts, (each) => each.id !== id) },
  });
}
