/** Two copies of one attempt, here and in a file: which goes, and whether any moves go with it. */
import type { Progress } from '../progress';
import { isOutdated } from '../records/attempts';
import { hasTrail, isUnfinished, mergeAttempts, trailOf, type SavedAttempt } from '../savedAttempt';
import { resultFor } from '../stats';

/** Whether `later` came from `earlier` by play, undo and restart included. */
const cameFrom = (later: SavedAttempt, earlier: SavedAttempt): boolean =>
  Object.entries(trailOf(earlier)).every(([page, revision]) => revision <= (trailOf(later)[page] ?? -1));

const hasMovesOf = ({ play }: SavedAttempt, other: SavedAttempt): boolean =>
  `${play.moves} `.startsWith(`${other.play.moves} `);

/** Version 3 counted undos as revisions, and those before it counted none. The copy that goes further is kept. */
function furthest(ours: SavedAttempt, theirs: SavedAttempt): SavedAttempt {
  const [short, long] = ours.play.moves.length < theirs.play.moves.length ? [ours, theirs] : [theirs, ours];
  const isMiscounted = long.revision <= short.revision && (!hasTrail(short) || long.revision === 0);
  const goesFurther = isUnfinished(long) && hasMovesOf(long, short) && !cameFrom(short, long);
  return isMiscounted && goesFurther
    ? mergeAttempts(theirs, { ...long, revision: short.revision + 1 })
    : theirs;
}

/** Earlier releases kept no `ended`. Of a game lost there, only the ending of the streak may be left. */
function predatesItsEnd(copy: SavedAttempt, own: Progress): boolean {
  const { streakTurns = 0, endedAt = 0 } = resultFor(copy, own) ?? {};
  const hasEndedSince = streakTurns % 2 === 1 && streakTurns > copy.streakTurns && endedAt > copy.movedAt;
  return hasEndedSince && isUnfinished(copy) && !hasTrail(copy);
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
