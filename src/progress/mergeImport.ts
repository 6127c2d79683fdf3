import { KEPT, mergeProgress, type Progress } from './progress';
import { NO_RESULTS, eventName } from './results';
import type { SavedAttempt } from './savedAttempt';
import { filterByName } from './values';

/** Whether `own` has counted this attempt of the file, and since let it go. It may have been won meanwhile. */
function wasDropped(attempt: SavedAttempt, file: Progress, own: Progress): boolean {
  if (!attempt.started || attempt.id in own.attempts || !own.results[attempt.game]) return false;
  const { events, totals } = own.results[attempt.game]!;
  const theirs = file.results[attempt.game] ?? NO_RESULTS;
  const name = eventName({ kind: 'played', id: attempt.id });
  const isSummed = (device: string, at: number): boolean => at <= (totals[device]?.through ?? -1);
  const played = theirs.events[name];
  const summed = Object.entries(theirs.totals);
  const isKnown = played
    ? name in events || isSummed(played.device, played.at)
    : summed.length > 0 && summed.every(([device, { through }]) => isSummed(device, through));
  // One that the other device has played on in is wanted all the same.
  const newer = Object.values(own.attempts).filter(({ movedAt }) => movedAt > attempt.movedAt);
  return isKnown && newer.length >= Math.min(KEPT.finished, KEPT.unfinished);
}

/** Both, with this device's settings. An old copy brings back no game that is over. */
export function mergeImport(own: Progress, file: Progress): Progress {
  const attempts = filterByName(file.attempts, (attempt) => !wasDropped(attempt, file, own));
  return { ...mergeProgress(own, { ...file, attempts }), settings: { ...file.settings, ...own.settings } };
}
