/** Import and reset: each happens wholly or not at all, and can be undone. */
import { lastPlayed } from '../progress/find';
import { mergeImport } from '../progress/mergeImport';
import { NO_PROGRESS, mergeProgress, nextStamp, trimProgress, type Progress } from '../progress/progress';
import { restoreAttempt } from '../progress/savedAttempt';
import { recordsOf, wrap } from '../progress/saveFormat';
import { playedSince } from '../progress/since';
import { filterByName } from '../progress/values';
import { firstAttempt } from './open';
import { save } from './saving';
import type { App } from './state';
import { OWN, newId, type Head } from './storage';
import { dispatch, show } from './update';

function removeSets({ platform, storage }: App, goes: (set: string) => boolean): void {
  for (const key of storage.texts(OWN).keys())
    if (key.includes(':') && goes(key.split(':')[0]!)) platform.storage.remove(OWN + key);
}

/** Shows `progress`, at the game last played in `table`. */
function enter(app: App, progress: Progress, table: Progress): void {
  const { attempt } = app.store.getState();
  const saved = progress.attempts[lastPlayed(table)?.id ?? attempt.id] ?? lastPlayed(progress);
  const opened = (saved && restoreAttempt(saved)) ?? firstAttempt(app, progress, attempt.game);
  show(app, { attempt: opened, progress });
  dispatch(app, { kind: 'open', attempt: opened });
  save(app);
}

function replace(
  app: App,
  by: 'import' | 'reset',
  build: (own: Progress) => Progress,
  table: Progress,
): boolean {
  const { storage, platform } = app;
  save(app);
  const { progress: own, today, unsaved } = app.store.getState();
  // What storage has refused could not be brought back by an undo.
  if (unsaved) return false;
  const progress = trimProgress({ ...build(own), migrated: own.migrated }, today);
  const at = Math.max(nextStamp(own, platform.now()), nextStamp(progress, 0));
  const head: Head = {
    set: newId(platform),
    device: newId(platform),
    previous: { set: storage.head.set, by, at },
  };
  try {
    for (const [name, data] of recordsOf(progress))
      platform.storage.set(`${OWN}${head.set}:${name}`, wrap(data));
    storage.writeHead(head);
  } catch {
    removeSets(app, (set) => set === head.set);
    return false;
  }
  removeSets(app, (set) => set !== head.set && set !== head.previous!.set);
  enter(app, storage.readChanges(), table);
  return true;
}

/** False, with nothing changed, if storage has no room. So too for the functions below. */
export const resetProgress = (app: App): boolean =>
  replace(
    app,
    'reset',
    ({ settings }) => ({ ...NO_PROGRESS, settings: filterByName(settings, (_, name) => name !== 'puzzles') }),
    NO_PROGRESS,
  );

export const importProgress = (app: App, file: Progress, how: 'merge' | 'replace'): boolean =>
  replace(app, 'import', (own) => (how === 'merge' ? mergeImport(own, file) : file), file);

/** Back to the progress from before the last import or reset, with all that has been played since. */
export function undoReplace(app: App): boolean {
  save(app);
  const { set, device, previous } = app.storage.head;
  if (!previous) return false;
  const since = playedSince(app.store.getState().progress, previous.at, device);
  try {
    app.storage.writeHead({ set: previous.set, device, previous: null });
  } catch {
    return false;
  }
  removeSets(app, (other) => other === set);
  const progress = mergeProgress(app.storage.readChanges(), since);
  enter(app, progress, progress);
  return true;
}

/** Frees the room that the undo takes. */
export function forgetReplaced(app: App): boolean {
  save(app);
  const { head } = app.storage;
  if (!head.previous) return true;
  try {
    app.storage.writeHead({ ...head, previous: null });
  } catch {
    return false;
  }
  removeSets(app, (set) => set === head.previous!.set);
  save(app);
  return true;
}
