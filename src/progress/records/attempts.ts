/** Which attempts are kept move for move. What is known of an attempt's end has the last word over any copy. */
import * as v from 'valibot';
import {
  AttemptSchema,
  hasTrail,
  isGivenUp,
  isUnfinished,
  mergeAttempts,
  type SavedAttempt,
} from '../savedAttempt';
import { Count, Id } from '../schemas';
import { resultFor } from '../stats';
import { higher, memoised } from '../values';
import { wayOf } from '../ways';
import { SEND, whole } from './pieces';
import type { Progress, RecordType } from './types';

/** How many of the most recent are kept. The `older` come after the `unfinished`, and were not given up. */
export const KEPT = { unfinished: 200, older: 200, finished: 100, untouched: 20 } as const;

/** How far a copy has come. */
export const reachOf = ({ win, revision, movedAt }: SavedAttempt): number[] => [+!!win, revision, movedAt];

const further = (a: number[], b: number[]): number[] => higher(a, b, (reach) => reach);

/** The reach at which an attempt ended that has copies elsewhere. */
export const ENDED: RecordType<number[]> = {
  key: Id,
  schema: v.pipe(v.array(Count), v.length(3)),
  merge: further,
  pieces: whole(SEND.rest),
};

export const isWonElsewhere = (attempt: SavedAttempt, progress: Progress): boolean =>
  !attempt.win && !!(resultFor(attempt, progress)?.stars || progress.ended[attempt.id]?.[0]);

/** Whether the attempt has come to an end that this copy does not know of. */
export function isOutdated(attempt: SavedAttempt, progress: Progress): boolean {
  const reach = reachOf(attempt);
  const hasEnded = !attempt.win && further(reach, progress.ended[attempt.id] ?? reach) !== reach;
  return hasEnded || isWonElsewhere(attempt, progress);
}

export const newestFirst = memoised((attempts: Progress['attempt']): readonly SavedAttempt[] =>
  Object.values(attempts).sort((a, b) => b.openedAt - a.openedAt || (a.id < b.id ? -1 : 1)),
);

function limit(attempts: Progress['attempt'], now: { progress: Progress; today: string }): string[] {
  const room = { ...KEPT };
  const seen = new Set<string>();
  const kept = new Set<string>();
  const current = newestFirst(attempts).filter((attempt) => !isOutdated(attempt, now.progress));
  for (const attempt of current) {
    const { id, game, source, started, givenUp } = attempt;
    const hasRoom = isUnfinished(attempt)
      ? room.unfinished-- > 0 || (!isGivenUp(attempt) && room.older-- > 0)
      : room[started ? 'finished' : 'untouched']-- > 0;
    // A game's latest, its latest with a move, and its latest try at each of today's dailies.
    const { ordinary, date } = wayOf(attempt);
    const role = ordinary ? 'latest' : date === now.today && JSON.stringify(source);
    const place = `${game} ${role} ${started}`;
    if (hasRoom || (role && !seen.has(place))) kept.add(id);
    if (kept.has(id) && givenUp) kept.add(givenUp.id);
    seen.add(place);
  }
  const stay = new Set(current.filter(({ id }) => kept.has(id)));
  return Object.keys(attempts).filter((id) => !stay.has(attempts[id]!));
}

/** The attempts that are sent for the first time if progress leaves this device now, so marked. */
export const newlySent = ({ attempt }: Progress): SavedAttempt[] =>
  Object.values(attempt).flatMap((each) =>
    each.win || each.sent || each.play.outcome !== 'playing' ? [] : { ...each, sent: true },
  );

/** A won game's moves are worth their room only to replace an unfinished copy. Its result goes in any case. */
export const isWorthSending = ({ started, win, sent }: SavedAttempt): boolean => started && (!win || sent);

export const ATTEMPTS: RecordType<SavedAttempt> = {
  key: Id,
  schema: AttemptSchema,
  merge: mergeAttempts,
  limit,
  // With no trail, a game was won before it was noted which were sent.
  pieces: (value) =>
    isWorthSending(value) && (!value.win || hasTrail(value))
      ? [{ value, rank: isUnfinished(value) || value.win ? SEND.games : SEND.rest, at: value.openedAt }]
      : [],
};
