/** The attempts that are kept move for move: their schema, how two copies merge, and which may go. */
import * as v from 'valibot';
import { AIDS, BEST_NAMES } from '../attempt';
import { MAX_MOVES, countMoves, isUnfinished, restoreAttempt, type SavedAttempt } from '../savedAttempt';
import { Count, GameKey, Goal, Id, PositionText, aids, count, figures, flag, level, par } from '../schemas';
import { higher, known, memoised } from '../values';
import { SourceSchema, wayOf } from '../ways';
import { SEND } from './pieces';
import { resultsKey, unpackResults } from './results';
import type { Progress, RecordType } from './types';

/** How many of the most recent are kept. */
export const KEPT = { unfinished: 200, finished: 100, untouched: 20 } as const;

export const AttemptSchema = v.object({
  id: Id,
  game: GameKey,
  source: SourceSchema,
  chosen: flag,
  boards: v.pipe(v.array(PositionText), v.minLength(1)),
  goal: v.nullable(Goal),
  play: v.object({
    moves: v.pipe(
      v.string(),
      v.check((moves) => countMoves(moves) <= MAX_MOVES),
    ),
    cursor: Count,
    restartedFrom: count,
    outcome: v.picklist(['playing', 'stuck', 'missed', 'won']),
    score: count,
  }),
  winnable: v.nullish(v.boolean(), null),
  level,
  par,
  ms: count,
  started: v.boolean(),
  ...aids,
  aid: v.nullish(v.picklist(AIDS), null),
  watched: v.boolean(),
  win: v.nullable(v.object({ at: count, ...figures, ...aids, counted: v.boolean() })),
  bests: v.optional(v.array(v.picklist(BEST_NAMES)), []),
  streakTurns: count,
  endedAt: count,
  givenUp: v.nullish(v.object({ id: Id, streak: Count, ended: v.array(Id) }), null),
  interrupted: v.nullish(Id, null),
  revision: count,
  countedEarlier: count,
  dealtAt: count,
  openedAt: count,
  movedAt: count,
});

/** The moves of the copy that was played more, and whatever either has used up or earned. */
function merge(a: SavedAttempt, b: SavedAttempt): SavedAttempt {
  /** These fields go together, from the copy that ranks higher by them alone. */
  function fromOne<K extends keyof SavedAttempt>(
    fields: readonly K[],
    ranks: (part: Pick<SavedAttempt, K>) => (number | boolean)[],
  ): Pick<SavedAttempt, K> {
    const partOf = (attempt: SavedAttempt): Pick<SavedAttempt, K> =>
      Object.fromEntries(fields.map((field) => [field, attempt[field]])) as Pick<SavedAttempt, K>;
    return higher(partOf(a), partOf(b), ranks);
  }
  return {
    ...fromOne(
      ['id', 'game', 'source', 'boards', 'goal', 'dealtAt', 'play', 'revision', 'movedAt'],
      ({ revision, movedAt }) => [revision, movedAt],
    ),
    ...fromOne(['openedAt', 'interrupted'], ({ openedAt }) => [openedAt]),
    ...fromOne(['streakTurns', 'endedAt'], ({ streakTurns, endedAt }) => [streakTurns, endedAt]),
    // A hint takes a best away at the win, so they go with the win and are not pooled.
    ...fromOne(['win', 'bests'], ({ win, bests }) => [
      !!win,
      !!win?.counted,
      !win?.hinted,
      -(win?.moves ?? 0),
      bests.length,
    ]),
    ...fromOne(['par'], ({ par }) => [!!par, !!par?.proved, -(par?.moves ?? 0)]),
    // Once withdrawn, the offer stays withdrawn.
    ...fromOne(['givenUp'], ({ givenUp }) => [!givenUp]),
    winnable: known(a.winnable, b.winnable),
    aid: known(a.aid, b.aid),
    level: known(a.level, b.level),
    ms: Math.max(a.ms, b.ms),
    countedEarlier: Math.max(a.countedEarlier, b.countedEarlier),
    chosen: a.chosen || b.chosen,
    started: a.started || b.started,
    hinted: a.hinted || b.hinted,
    undone: a.undone || b.undone,
    watched: a.watched || b.watched,
  };
}

export const newestFirst = memoised((attempts: Progress['attempt']): readonly SavedAttempt[] =>
  Object.values(attempts).sort((a, b) => b.openedAt - a.openedAt || (a.id < b.id ? -1 : 1)),
);

/** An old export can bring back an unfinished copy of a game that was won, and let go, long ago. */
export function isOutdated(
  { id, game, dealtAt, movedAt, win }: SavedAttempt,
  { results }: Progress,
): boolean {
  const record = !win && results[resultsKey(game, dealtAt)];
  const result = record ? unpackResults(record).get(id) : undefined;
  return !!result && result.stars > 0 && result.at > movedAt;
}

function limit(attempts: Progress['attempt'], now: { progress: Progress; today: string }): string[] {
  const room = { ...KEPT };
  const seen = new Set<string>();
  const kept = new Set<string>();
  for (const attempt of newestFirst(attempts)) {
    const { id, game, source, started, givenUp } = attempt;
    if (isOutdated(attempt, now.progress)) continue;
    const group = isUnfinished(attempt) ? 'unfinished' : started ? 'finished' : 'untouched';
    // A game's latest, its latest with a move, and its latest try at each of today's dailies.
    const { ordinary, date } = wayOf(attempt);
    const role = ordinary ? 'latest' : date === now.today && JSON.stringify(source);
    const place = `${game} ${role} ${started}`;
    if (room[group]-- > 0 || (role && !seen.has(place))) kept.add(id);
    if (kept.has(id) && givenUp) kept.add(givenUp.id);
    seen.add(place);
  }
  return Object.keys(attempts).filter((id) => !kept.has(id));
}

export const ATTEMPTS: Omit<RecordType<SavedAttempt>, 'key'> = {
  schema: AttemptSchema,
  isSound: (attempt) => restoreAttempt(attempt) !== null,
  merge,
  limit,
  // The moves of a game that is won are not worth the room: its result goes.
  pieces: (value) =>
    value.started && !value.win
      ? [{ value, rank: isUnfinished(value) ? SEND.unfinished : SEND.rest, at: value.openedAt }]
      : [],
};
