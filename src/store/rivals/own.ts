/** The player's own results, and the name and id under which they are shared. */
import { outcomeNow, restoreAttempt, type Attempt } from '../../progress/attempt';
import { cleanName } from '../../progress/records/rivals';
import {
  attemptsAt,
  contestKey,
  contestOf,
  resultOfAttempt,
  type Contest,
} from '../../progress/rivals/results';
import { bestRival, myself, standingsOn, type Standing } from '../../progress/rivals/standings';
import type { App, State } from '../state';
import { addRecords, openDialog } from '../update';

export const standingsAtTable = ({ progress, attempt }: State): readonly Standing[] =>
  standingsOn(progress, contestOf(attempt));

export const hasRivals = (state: State): boolean => !!bestRival(standingsAtTable(state));

function keepResult(app: App, attempt: Attempt | null): void {
  const result = attempt && resultOfAttempt(attempt);
  if (result) addRecords(app, { own: { [contestKey(contestOf(attempt))]: { result, at: attempt.movedAt } } });
}

/** At once, since an undo and another move would leave no trace of it. */
export function keepIfEnded(app: App): void {
  const { attempt } = app.store.getState();
  if (outcomeNow(attempt) !== 'playing') keepResult(app, attempt);
}

/** An attempt from an earlier release, or from a QR code, has come without its result. */
export function keepResults(app: App, contest: Contest): void {
  const { progress, attempt } = app.store.getState();
  for (const saved of attemptsAt(progress, contest)) keepResult(app, restoreAttempt(saved, attempt));
}

/** The id is made as late as can be, so that devices which have been merged by then have only one. */
export function chooseName(app: App, typed: string): void {
  const { ids, name, namedAt } = myself(app.store.getState().progress.me);
  if (ids.length > 0 && cleanName(typed) === name) return;
  const id = ids[0] ?? Math.floor(app.platform.random() * 2 ** 32);
  const now = Math.max(Math.floor(app.platform.now() / 1000), namedAt + 1);
  // Having no name yet is no choice, and must not outdate one made on another device.
  const naming = { name: cleanName(typed), namedAt: ids.length > 0 || typed ? now : 0 };
  addRecords(app, { me: { [id]: naming } });
}

export function prepareToShare(app: App, contest: Contest): void {
  keepResults(app, contest);
  chooseName(app, myself(app.store.getState().progress.me).name);
}

export function openShare(app: App): void {
  prepareToShare(app, contestOf(app.store.getState().attempt));
  openDialog(app, 'share');
}
