/** Keeps storage, this tab and the other tabs in step. It is all one step: read, merge, write what differs. */
import { recordOf } from '../../progress/attempt';
import { NO_PROGRESS, typeOfRecord, type Progress } from '../../progress/progress';
import { isOutdated, isWonElsewhere } from '../../progress/records/attempts';
import { asInProgress } from '../../progress/reducer';
import { filterByName } from '../../progress/values';
import { putOnTable } from '../game/open';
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
export function readRest(app: App, scope: Scope): void {
  const { attempt, progress } = app.store.getState();
  show(app, { attempt, progress: app.storage.read(progress, scope).progress });
  leaveIfOver(app);
}

/** Where the end of the game at the table has come without its moves, there is nothing to show but a new deal. */
function leaveIfOver(app: App): void {
  const { attempt, progress } = app.store.getState();
  const copy = recordOf(attempt);
  if (progress.attempt[attempt.id] || !isOutdated(copy, progress)) return;
  putOnTable(app, undefined);
  notify(app, { code: 'ended-elsewhere', won: isWonElsewhere(copy, progress) });
}

/** Also takes up what other tabs have stored, and writes again whatever they overwrote unseen. */
export function save(app: App, scope: Scope = 'all'): void {
  const { storage } = app;
  const state = app.store.getState();
  const { progress, wasReplaced } = storage.read(state.progress, scope);
  const unsaved = !storage.write(progress);
  const layers = storage.head;
  if (progress !== state.progress || unsaved !== state.unsaved || layers !== state.layers) {
    const { id, win } = state.attempt;
    // Another tab's import or reset takes no game from under a player's hands. Unless it is won, it counts afresh.
    const afresh = win ? { countedEarlier: 2 } : { started: false, streakTurns: 0, givenUp: null };
    const attempt =
      wasReplaced && !progress.attempt[id]
        ? { ...state.attempt, ...afresh }
        : asInProgress(state.attempt, state.progress, progress);
    show(app, { attempt, progress }, { unsaved, layers });
    if (attempt.history !== state.attempt.history) app.tellCoach({ kind: 'shifted' });
  }
  leaveIfOver(app);
  if (unsaved && !state.unsaved) notify(app, { code: 'not-saving' });
  if (storage.shelf.unreported > 0) reportDamage(app);
}

const waiting = new WeakSet<App>();

/** After the next paint, and once, however often it is asked for until then. */
function saveSoon(app: App): void {
  if (waiting.has(app)) return;
  waiting.add(app);
  app.platform.afterPaint(() => {
    waiting.delete(app);
    save(app, 'changed');
  });
}

export function startSaving(app: App): void {
  app.store.subscribe((state, before) => state.progress !== before.progress && saveSoon(app));
  saveSoon(app);
}

/** Another tab has written that key or, with none, cleared all. */
export function catchUp(app: App, key: string | null): void {
  app.storage.hear(key);
  saveSoon(app);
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
