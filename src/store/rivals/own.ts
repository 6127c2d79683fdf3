/** The player's own results, and the name and id under which they are shared. */
import { outcomeNow, restoreAttempt, type Attempt } from '../../progress/attempt';
import { cleanName, type Naming } from '../../progress/records/rivals';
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

/** It has been won, or stands at its end. */
export const hasEnded = (attempt: Attempt): boolean => !!attempt.win || outcomeNow(attempt) !== 'playing';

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

/** Under the id in use, or a new one. It is written even where an import holds it, since that can be undone. */
function keepNaming(app: App, { name, namedAt }: Naming): void {
  const [id = Math.floor(app.platform.random() * 2 ** 32)] = Object.keys(app.store.getState().progress.me);
  addRecords(app, { me: { [id]: { name, namedAt } } });
}

/** Before a result or progress leaves this device, so that the player's other devices know their links. */
export const keepId = (app: App): void => keepNaming(app, myself(app.store.getState().progress));

export function chooseName(app: App, typed: string): void {
  const { namedAt } = myself(app.store.getState().progress);
  const now = Math.floor(app.platform.now() / 1000);
  keepNaming(app, { name: cleanName(typed), namedAt: Math.max(now, namedAt + 1) });
}

export function openShare(app: App): void {
  keepResults(app, contestOf(app.store.getState().attempt));
  keepId(app);
  openDialog(app, 'share');
}
