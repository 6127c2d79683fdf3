/** Import and reset, and the ways back. Each returns false, with nothing changed, if storage has no room. */
import { dayNumber } from '../../notation/dates';
import { lastPlayed } from '../../progress/find';
import {
  NO_PROGRESS,
  filterProgress,
  mergeProgress,
  recordsOf,
  type Progress,
} from '../../progress/progress';
import { isUnfinished, withUseOf, type SavedAttempt } from '../../progress/savedAttempt';
import { longestStreaks } from '../../progress/stats';
import { broughtBy } from '../../progress/transfer/merging';
import { putOnTable } from '../game/open';
import type { App, State } from '../state';
import { Layer } from './layer';
import { save } from './saving';
import { isImport, type Head } from './storage';

export const DAYS_TO_UNDO = 7;

interface Step {
  readonly head: Head;
  /** To be written first. */
  readonly layers?: readonly Layer[];
  /** Its last game is put on the table, unless the one that is there has the better claim. */
  readonly opens?: Progress;
  /** It deletes the progress that it replaces. */
  readonly isForGood?: boolean;
}

/** `plan` gives null if there is nothing to do. */
function take(app: App, plan: (head: Head, state: State) => Step | null): boolean {
  save(app);
  const before = app.store.getState();
  const step = plan(app.storage.head, before);
  if (!step) return true;
  // What storage has refused could not be brought back from the progress set aside.
  if (before.unsaved && step.head.cleared > app.storage.head.cleared && !step.isForGood) return false;
  if (!app.storage.rearrange(step.head, step.layers, step.isForGood)) return false;

  save(app);
  const { attempt, progress } = app.store.getState();
  const kept = (each?: { id: string }): SavedAttempt | undefined => each && progress.attempt[each.id];
  const last = kept(lastPlayed(step.opens ?? NO_PROGRESS));
  const stays = isUnfinished(before.attempt) || (before.attempt.started && !(last && isUnfinished(last)));
  putOnTable(app, (stays && kept(before.attempt)) || last || kept(attempt) || lastPlayed(progress));
  app.tellCoach({ kind: 'loaded' });
  save(app);
  return true;
}

function stored({ storage }: App, name: string): Layer {
  const layer = new Layer(storage.shelf, name);
  layer.read('all');
  return layer;
}

/** What those layers hold together. */
export const heldIn = (app: App, layers: readonly { layer: string }[]): Progress =>
  mergeProgress(NO_PROGRESS, ...layers.map(({ layer }) => stored(app, layer).progress));

const extended = (layer: Layer, more: Progress): Layer =>
  layer.add(longestStreaks(layer.progress), longestStreaks(more), more);

/** A result that comes back may cut in two a streak that the player has been shown. An import's layer keeps it. */
const withStreaksShown = (app: App, layer: string): Layer =>
  stored(app, layer).add(longestStreaks(app.store.getState().progress));

/** A further step makes the last import part of this device's own progress. */
const importKept = (app: App): Layer[] =>
  app.storage.imported ? [extended(stored(app, app.storage.head.own), app.storage.imported.progress)] : [];

const setAside = (head: Head, by: 'reset' | 'import', own: Layer): Head => ({
  own: own.name,
  imported: null,
  aside: [...head.aside, { layer: head.own, by }],
  cleared: head.cleared + 1,
});

/** For good, it needs no room, and frees some. */
export const resetProgress = (app: App, isForGood = false): boolean =>
  take(app, (head, { progress }) => {
    const own = app.storage.newLayer('own').add(filterProgress(progress, (type) => !!type.outlivesReset));
    const next = setAside(head, 'reset', own);
    return isForGood
      ? { head: { ...next, aside: head.aside }, layers: [own], isForGood }
      : { head: next, layers: [own, ...importKept(app)] };
  });

export const importProgress = (app: App, file: Progress, how: 'merge' | 'replace'): boolean =>
  take(app, (head, { progress, today }) => {
    const replaced = how === 'replace';
    const brought = replaced ? file : broughtBy(file, progress);
    // The same link opened twice must not use up the undo of its first time.
    if (!replaced && recordsOf(brought).size === 0) return null;
    const layer = app.storage.newLayer('imported').add(brought);
    // Links that the player has sent must still be known for theirs.
    const own = replaced ? [app.storage.newLayer('own').add({ me: progress.me })] : [];
    const base = own[0] ? setAside(head, 'import', own[0]) : head;
    const imported = { layer: layer.name, replaced, on: today };
    return { head: { ...base, imported }, layers: [layer, ...own, ...importKept(app)], opens: file };
  });

type Aside = Head['aside'][number];

/** The last of each kind that was set aside. */
export const oldProgress = ({ aside }: Head): Aside | undefined =>
  aside.filter(({ layer }) => !isImport(layer)).pop();
export const undoneImport = ({ aside }: Head): Aside | undefined =>
  aside.filter(({ layer }) => isImport(layer)).pop();

/** An ordinary merge: of the progress last set aside, and what has been played since. */
function withOldProgress(app: App, head: Head): Step | null {
  const old = oldProgress(head);
  if (!old) return null;
  const layer = stored(app, old.layer);
  const opens = layer.progress;
  return {
    opens,
    head: {
      own: old.layer,
      imported: head.imported && { ...head.imported, replaced: false },
      aside: head.aside.filter((each) => each !== old),
      cleared: Math.max(0, head.cleared - 1),
    },
    layers: [
      extended(layer, app.storage.own.progress),
      ...(head.imported ? [withStreaksShown(app, head.imported.layer)] : []),
    ],
  };
}

export const bringBackProgress = (app: App): boolean => take(app, (head) => withOldProgress(app, head));

/** For a week, and not once the progress that it replaced has been deleted: nothing would be left. */
export function canUndoImport({ layers: head, today }: State): boolean {
  if (!head.imported || (head.imported.replaced && !oldProgress(head))) return false;
  return Math.abs(dayNumber(today) - dayNumber(head.imported.on!)) <= DAYS_TO_UNDO;
}

/** It is set aside. All that this device has played since stays, and so does the aid that its games have had. */
export const undoImport = (app: App): boolean =>
  take(app, (head, { progress }) => {
    if (!head.imported) return null;
    for (const [id, own] of Object.entries(app.storage.own.progress.attempt))
      if (own.started) app.storage.add({ attempt: { [id]: withUseOf(own, progress.attempt[id] ?? own) } });
    const without: Head = {
      ...head,
      imported: null,
      aside: [...head.aside, { layer: head.imported.layer, by: 'import' }],
    };
    return head.imported.replaced ? withOldProgress(app, without) : { head: without };
  });

export const bringBackImport = (app: App): boolean =>
  take(app, (head, { today }) => {
    const undone = undoneImport(head);
    if (!undone) return null;
    const imported = { layer: undone.layer, replaced: false, on: today };
    const aside = head.aside.filter((each) => each !== undone);
    const layer = withStreaksShown(app, undone.layer);
    return { head: { ...head, imported, aside }, layers: [layer, ...importKept(app)], opens: layer.progress };
  });

/** Frees the room that the progress set aside takes, so it works in full storage too. */
export function deleteOldProgress(app: App): boolean {
  save(app);
  const worked = app.storage.rearrange({ ...app.storage.head, aside: [] });
  save(app);
  return worked;
}
