/** Import and reset, and the ways back. Each returns false, with nothing changed, if storage has no room. */
import { lastPlayed } from '../../progress/find';
import { NO_PROGRESS, filterProgress, recordsOf, type Progress } from '../../progress/progress';
import { restoreAttempt } from '../../progress/savedAttempt';
import { longestStreaks } from '../../progress/stats';
import { broughtBy, latestResult } from '../../progress/transfer/merging';
import { firstAttempt } from '../game/open';
import type { App } from '../state';
import { dispatch, show } from '../update';
import { Layer } from './layer';
import { save } from './saving';
import type { Head } from './storage';

interface Step {
  readonly head: Head;
  /** To be written first. */
  readonly layers?: readonly Layer[];
  /** Its last game is put on the table. Without one, the game that is there stays if it is still kept. */
  readonly opens?: Progress | 'all';
}

/** `plan` gives null if there is nothing to do. */
function take(app: App, plan: (head: Head, progress: Progress) => Step | null): boolean {
  save(app);
  const { progress: before, unsaved } = app.store.getState();
  const step = plan(app.storage.head, before);
  if (!step) return true;
  // What storage has refused could not be brought back from the progress set aside.
  if (unsaved && step.head.cleared > app.storage.head.cleared) return false;
  if (!app.storage.rearrange(step.head, ...(step.layers ?? []))) return false;

  save(app);
  const { attempt, progress } = app.store.getState();
  const wanted = lastPlayed(step.opens === 'all' ? progress : (step.opens ?? NO_PROGRESS)) ?? attempt;
  const saved = progress.attempt[wanted.id] ?? lastPlayed(progress);
  const opened = (saved && restoreAttempt(saved, attempt)) ?? firstAttempt(app, progress, attempt.game);
  show(app, { attempt: opened, progress });
  // The next result follows all of them, though the other device's clock is ahead.
  dispatch(app, { kind: 'open', attempt: opened, earliest: latestResult(progress) + 1 });
  app.tellCoach({ kind: 'opened', before: null });
  save(app);
  return true;
}

/** The layer of that name, with `more` merged into it. */
function extended({ storage }: App, name: string, more: Progress): Layer {
  const layer = new Layer(storage.shelf, name);
  layer.read('all');
  return layer.add(longestStreaks(layer.progress)).add(longestStreaks(more)).add(more);
}

/** A further step makes the last import part of this device's own progress. */
const importKept = (app: App): Layer[] =>
  app.storage.imported ? [extended(app, app.storage.head.own, app.storage.imported.progress)] : [];

const setAside = (head: Head, by: 'reset' | 'import', own: Layer): Head => ({
  own: own.name,
  imported: null,
  aside: [...head.aside, { layer: head.own, by }],
  cleared: head.cleared + 1,
});

export const resetProgress = (app: App): boolean =>
  take(app, (head, progress) => {
    const own = app.storage.newLayer('own').add(filterProgress(progress, (type) => !!type.outlivesReset));
    return { head: setAside(head, 'reset', own), layers: [own, ...importKept(app)] };
  });

export const importProgress = (app: App, file: Progress, how: 'merge' | 'replace'): boolean =>
  take(app, (head, progress) => {
    const replaced = how === 'replace';
    const brought = replaced ? file : broughtBy(file, progress);
    // The same link opened twice must not use up the undo of its first time.
    if (!replaced && recordsOf(brought).size === 0) return null;
    const layer = app.storage.newLayer('imported').add(brought);
    const base = replaced ? setAside(head, 'import', app.storage.newLayer('own')) : head;
    return {
      head: { ...base, imported: { layer: layer.name, replaced } },
      layers: [layer, ...importKept(app)],
      opens: replaced || !app.store.getState().attempt.started ? file : undefined,
    };
  });

/** An ordinary merge: of the progress last set aside, and what has been played since. */
function withOldProgress(app: App, head: Head): Step | null {
  const old = head.aside.at(-1);
  if (!old) return null;
  const imported = head.imported && { ...head.imported, replaced: false };
  return {
    head: {
      own: old.layer,
      imported,
      aside: head.aside.slice(0, -1),
      cleared: Math.max(0, head.cleared - 1),
    },
    layers: [extended(app, old.layer, app.storage.own.progress)],
    opens: 'all',
  };
}

export const bringBackProgress = (app: App): boolean => take(app, (head) => withOldProgress(app, head));

/** Not once the progress that it replaced has been deleted: nothing would be left. */
export const canUndoImport = ({ imported, aside }: Head): boolean =>
  !!imported && !(imported.replaced && aside.length === 0);

/** All that this device has played since stays. */
export const undoImport = (app: App): boolean =>
  take(app, (head) => {
    const without = { ...head, imported: null };
    return head.imported?.replaced ? withOldProgress(app, without) : { head: without };
  });

/** Frees the room that the progress set aside takes, so it works in full storage too. */
export function deleteOldProgress(app: App): boolean {
  save(app);
  const worked = app.storage.rearrange({ ...app.storage.head, aside: [] });
  save(app);
  return worked;
}
