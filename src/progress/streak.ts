/** Ending a streak, and giving it back. */
import { hasEndedStreak, isCounted, type Left } from './attempt';
import { addEntry, addEvents, entryOf, resultsOf, withAttempt, type Stamp } from './count';
import { newestFirst, type Progress } from './progress';
import { isUnfinished, type SavedAttempt } from './savedAttempt';
import { statsFrom } from './stats';

function turnStreak(progress: Progress, attempt: SavedAttempt, stamp: Stamp): Progress {
  const turned = { ...attempt, streakTurns: attempt.streakTurns + 1 };
  return addEvents(withAttempt(progress, turned), turned, stamp, [
    { kind: 'ended', turn: turned.streakTurns },
  ]);
}

/** An attempt ends the streak once at most, and not at all once it is won. */
export const endStreak = (progress: Progress, attempt: SavedAttempt, stamp: Stamp): Progress =>
  attempt.win || hasEndedStreak(attempt) || !isCounted(attempt)
    ? progress
    : turnStreak(progress, attempt, stamp);

/** The player has asked for a new deal in place of `attempt`. */
export function leave(
  progress: Progress,
  attempt: SavedAttempt,
  stamp: Stamp,
): { progress: Progress; left: Left | null } {
  const { id, started, kind, left } = attempt;
  const next = started || kind === 'chosen' ? endStreak(progress, attempt, stamp) : progress;
  const ended = next === progress ? [] : [id];
  const streak = ended.length > 0 ? statsFrom(resultsOf(progress, attempt)).streak : 0;
  // Another new deal before any move, as a double tap does, leaves the first offer standing.
  if (left)
    return {
      progress: next,
      left: { ...left, streak: left.streak + streak, ended: [...left.ended, ...ended] },
    };
  if (!isUnfinished(attempt))
    return { progress: next, left: ended.length > 0 ? { id, streak, ended } : null };
  const entry = { ...entryOf(attempt, stamp.at), status: 'left' } as const;
  return { progress: addEntry(next, attempt, entry), left: { id, streak, ended } };
}

/** Restores the streak if opening `id` goes straight back to the deal just left, before a move in the new one. */
export function restoreStreak(progress: Progress, atTable: string, id: string, stamp: Stamp): Progress {
  const dealt = [progress.attempts[atTable], newestFirst(progress.attempts)[0]].find(
    (attempt) => attempt?.left && (attempt.left.id === id || attempt.left.ended.includes(id)),
  );
  if (!dealt?.left) return progress;
  return dealt.left.ended.reduce(
    (next, each) => {
      const attempt = next.attempts[each];
      // Another tab may have played on in it, and got stuck.
      const stands = attempt && hasEndedStreak(attempt) && attempt.movedAt < dealt.movedAt;
      return stands ? turnStreak(next, attempt, stamp) : next;
    },
    withAttempt(progress, { ...dealt, left: null }),
  );
}
