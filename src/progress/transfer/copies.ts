/** Two copies of one attempt, here and in a file: which goes, and whether any moves go with it. */
import type { Progress } from '../progress';
import { isOutdated } from '../records/attempts';
import { isUnfinished, mergeAttempts, type SavedAttempt } from '../savedAttempt';
import { resultFor } from '../stats';

/** Whether `later` came from `earlier` by play, undo and restart included. */
function cameFrom(later: SavedAttempt, earlier: SavedAttempt): boolean {
  const steps = Object.entries(earlier.trail);
  return steps.length > 0 && steps.every(([page, revision]) => revision <= (later.trail[page] ?? 0));
}

const hasMovesOf = ({ play }: SavedAttempt, other: SavedAttempt): boolean =>
  other.play.moves === '' || `${play.moves} `.startsWith(`${other.play.moves} `);

/** A copy that simply goes further is kept, though earlier releases counted no revisions, or undos among them. */
function furthest(ours: SavedAttempt, theirs: SavedAttempt): SavedAttempt {
  const [short, long] = [ours, theirs].sort((a, b) => a.play.moves.length - b.play.moves.length);
  const isBehind = isUnfinished(long!) && long!.revision <= short!.revision && !cameFrom(short!, long!);
  const goesFurther = hasMovesOf(long!, short!) && !hasMovesOf(short!, long!) && !short!.win;
  return isBehind && goesFurther
    ? mergeAttempts(theirs, { ...long!, revision: short!.revision + 1 })
    : theirs;
}

/** Whether it was lost or given up after this copy was made. */
function predatesItsEnd(copy: SavedAttempt, own: Progress): boolean {
  const { streakTurns = 0, endedAt = 0 } = resultFor(copy, own) ?? {};
  return (
    isUnfinished(copy) && streakTurns % 2 === 1 && streakTurns > copy.streakTurns && endedAt > copy.movedAt
  );
}

/** `file`, as it is to be merged into `own`. */
export function reconciled(file: Progress, own: Progress): Progress {
  const attempts = Object.entries(file.attempt).flatMap(([id, theirs]) => {
    const ours = own.attempt[id];
    if (ours) return [[id, furthest(ours, theirs)]];
    return predatesItsEnd(theirs, own) || isOutdated(theirs, own) ? [] : [[id, theirs]];
  });
  return { ...file, attempt: Object.fromEntries(attempts) };
}

export interface LostCopy {
  readonly goes: SavedAttempt;
  /** Null if the attempt has ended, and only that is known. */
  readonly stays: SavedAttempt | null;
  readonly isHere: boolean;
}

/** The copies, of either side, with moves that `merged` lacks and that the player did not take back. */
export const lostCopies = (file: Progress, own: Progress, merged: Progress): LostCopy[] =>
  [own, file].flatMap((side) =>
    Object.values(side.attempt).flatMap((goes) => {
      const kept = merged.attempt[goes.id];
      const stays = kept && !isOutdated(kept, merged) ? kept : null;
      const isLost = stays ? !hasMovesOf(stays, goes) && !cameFrom(stays, goes) : isUnfinished(goes);
      return isLost ? { goes, stays, isHere: side === own } : [];
    }),
  );
