/** Import and reset: each happens wholly or not at all, and can be undone. */
import { lastPlayed } from '../../progress/find';
import { mergeImport } from '../../progress/mergeImport';
import { NO_PROGRESS, mergeProgress, nextStamp, trimProgress, type Progress } from '../../progress/progress';
import { restoreAttempt } from '../../progress/savedAttempt';
import { recordsOf, wrap } from '../../progress/saveFormat';
import { playedSince } from '../../progress/since';
import { filterByName } from '../../progress/values';
import { firstAttempt } from '../game/open';
import { save } from './saving';
import type { App } from '../state';
import { OWN, newId, type Head } from './storage';
import { dispatch, show } from '../update';

/** Each step keeps a whole copy of progress, and storage is small. */
export const UNDO_STEPS = 5;

type Steps = Head['previous'];

/**
 * The steps that stay if one more is taken; null if none may go. Only the copy from before a merge ever goes
 * unasked, because the next copy holds all its results.
 */
function stepsKept(steps: Steps): Steps | null {
  if (steps.length < UNDO_STEPS) return steps;
  const oldestMerge = steps.filter(({ by }) => by === 'merge').pop();
  return oldestMerge ? steps.filter((step) => step !== oldestMerge) : null;
}

/** Whether an import or a reset must wait until the player has undone one, or deleted the old progress. */
export const isOutOfSteps = (app: App): boolean => !stepsKept(app.storage.head.previous);

function removeSets({ platform, storage }: App, goes: (set: string) => boolean): void {
  for (const key of storage.texts(OWN).keys())
    if (key.includes(':') && goes(key.split(':')[0]!)) platform.storage.remove(OWN + key);
}

function removeUnusedSets(app: App): void {
  const { head } = app.storage;
  removeSets(app, (set) => [head, ...head.previous].every((used) => used.set !== set));
}

/** Shows `progress`, at the game last played in `table`, or else the one that is on the table. */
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
  by: Steps[number]['by'],
  build: (own: Progress) => Progress,
  table: Progress,
): boolean {
  const { storage, platform } = app;
  save(app);
  const { progress: own, today, unsaved } = app.store.getState();
  const earlier = stepsKept(storage.head.previous);
  // What storage has refused could not be brought back by an undo.
  if (unsaved || !earlier) return false;
  const progress = trimProgress({ ...build(own), migrated: own.migrated }, today);
  const at = Math.max(nextStamp(own, platform.now()), nextStamp(progress, 0));
  const device = newId(platform);
  const steps: Steps = [{ set: storage.head.set, by, at, devices: [] }, ...earlier];
  const head: Head = {
    set: newId(platform),
    device,
    previous: steps.map((step) => ({ ...step, devices: [...step.devices, device] })),
  };
  try {
    for (const [name, data] of recordsOf(progress))
      platform.storage.set(`${OWN}${head.set}:${name}`, wrap(data));
    storage.writeHead(head);
  } catch {
    removeSets(app, (set) => set === head.set);
    return false;
  }
  removeUnusedSets(app);
  enter(app, storage.readChanges(), table);
  return true;
}

/** False, with nothing changed, if storage has no room or `isOutOfSteps`. So too for the functions below. */
export const resetProgress = (app: App): boolean =>
  replace(
    app,
    'reset',
    ({ settings }) => ({ ...NO_PROGRESS, settings: filterByName(settings, (_, name) => name !== 'puzzles') }),
    NO_PROGRESS,
  );

export function importProgress(app: App, file: Progress, how: 'merge' | 'replace'): boolean {
  if (how === 'replace') return replace(app, how, () => file, file);
  const { started } = app.store.getState().attempt;
  return replace(app, how, (own) => mergeImport(own, file), started ? NO_PROGRESS : file);
}

/** Back to the progress from before the last import or reset, with all that has been played since. */
export function undoReplace(app: App): boolean {
  save(app);
  const { device, previous } = app.storage.head;
  const [last, ...earlier] = previous;
  if (!last) return false;
  const since = playedSince(app.store.getState().progress, last.at, last.devices);
  try {
    app.storage.writeHead({ set: last.set, device, previous: earlier });
  } catch {
    return false;
  }
  removeUnusedSets(app);
  const progress = mergeProgress(app.storage.readChanges(), since);
  enter(app, progress, progress);
  return true;
}

/** Frees the room that all steps of undo take. */
export function forgetReplaced(app: App): boolean {
  save(app);
  const { head } = app.storage;
  if (head.previous.length === 0) return true;
  try {
    app.storage.writeHead({ ...head, previous: [] });
  } catch {
    return false;
  }
  removeUnusedSets(app);
  save(app);
  return true;
}
