/** An attempt is one dealing and all play on it. This is its record: each field, and how two copies of it merge. */
import * as v from 'valibot';
import {
  Count,
  GameKey,
  Goal,
  Id,
  PositionText,
  aids,
  count,
  figures,
  flag,
  level,
  named,
  par,
  stamp,
} from './schemas';
import { fingerprint, higher, type ByName } from './values';
import { SourceSchema, wayOf } from './ways';

export const MAX_MOVES = 20_000;
export const BEST_NAMES = ['score', 'time', 'moves'] as const;

/** It stops counting one past the limit. */
export const countMoves = (moves: string): number =>
  moves === '' ? 0 : moves.split(' ', MAX_MOVES + 1).length;

/** The cards and what was done with them. They come from one copy: a won one, else that with more moves made. */
const PLAY = {
  id: Id,
  game: GameKey,
  source: SourceSchema,
  /** The first position of each board. */
  boards: v.pipe(v.array(PositionText), v.minLength(1)),
  goal: v.nullable(Goal),
  /** 0 if version 1 or 2 dealt it. */
  dealtAt: count,
  play: v.object({
    /** All moves, undone ones too, with spaces between. */
    moves: v.pipe(
      v.string(),
      v.check((moves) => countMoves(moves) <= MAX_MOVES),
    ),
    cursor: Count,
    restartedFrom: count,
    /** Of the position at the cursor, so that lists need no replay. */
    outcome: v.picklist(['playing', 'stuck', 'missed', 'won']),
    score: count,
  }),
  /** Rises with each new move, and not with undo, redo or restart. */
  revision: count,
  /** The revision at which each page that made moves left off. It tells an older copy from a different one. */
  trail: named(Count),
  movedAt: stamp,
  /** The first win. It is not `counted` if the solution had been watched. */
  win: v.nullable(v.object({ at: stamp, ...figures, ...aids, retried: flag, counted: v.boolean() })),
  /** The records that it set. */
  bests: v.optional(v.array(v.picklist(BEST_NAMES)), []),
};

/** From the copy that was opened or played last. */
const VISIT = {
  openedAt: stamp,
  /** The unfinished attempt that the player left for this detour. */
  interrupted: v.nullish(Id, null),
  /** It has since been given up for a new deal. */
  left: flag,
};

/** `streakTurns` counts ending the streak and giving it back, so it is odd while the streak stands ended. */
const STREAK = { streakTurns: count, endedAt: stamp };

/** What was given up for this deal: the attempt to go back to, the streak, and the attempts that ended it. */
const OFFER = { givenUp: v.nullish(v.object({ id: Id, streak: Count, ended: v.array(Id) }), null) };

/** A losing move that was taken back, while the player has yet to find a better one. The later copy stands. */
const TASK = {
  task: v.nullish(
    v.object({
      /** The `placeKey` of where it was made. */
      place: v.string(),
      move: v.string(),
      /** The player has asked for the better one. */
      answered: flag,
    }),
    null,
  ),
  taskAt: stamp,
};

/** These only grow, each by itself: from unknown to known, from false to true, or as numbers. */
const GROWING = {
  /** The app chose these cards. With `source` it gives the way of playing. */
  chosen: flag,
  /** It was dealt to be sent to a rival. */
  rematch: flag,
  winnable: v.nullish(v.boolean(), null),
  level,
  ms: count,
  started: v.boolean(),
  /** `hinted`: it was shown a move to make. */
  ...aids,
  /** It got stuck, or was restarted or taken back to its losing move, so a win is not at the first try. */
  retried: flag,
  /** How often play began afresh after a restart. */
  restarts: count,
  /** It is a drill, and its question has been answered. */
  solved: flag,
  /** The solution of its cards was shown. */
  watched: v.boolean(),
  /** A file or a link may hold an unfinished copy. Where nothing is noted, that is assumed. */
  sent: v.optional(v.boolean(), true),
  /** What earlier statistics, an old release's or those before a reset, hold of it: 1 that it was played, 2 its win too. */
  countedEarlier: count,
};

export const AttemptSchema = v.object({ ...PLAY, ...VISIT, ...STREAK, ...OFFER, ...TASK, par, ...GROWING });

export type SavedAttempt = Readonly<v.InferOutput<typeof AttemptSchema>>;
export type Win = NonNullable<SavedAttempt['win']>;
export type Task = NonNullable<SavedAttempt['task']>;
export type Best = (typeof BEST_NAMES)[number];

/** Fields that go together, and how a copy ranks by them. */
type Part = [fields: string[], ranks: (attempt: SavedAttempt & ByName<unknown>) => (number | boolean)[]];

const GROWING_PARTS = Object.keys(GROWING).map((field): Part => [
  [field],
  (attempt) => [attempt[field] !== null, Number(attempt[field]) || 0],
]);

const PARTS: Part[] = [
  [
    Object.keys(PLAY),
    ({ win, revision, movedAt }) => [
      !!win,
      !!win?.counted,
      !win?.hinted,
      -(win?.moves ?? 0),
      revision,
      movedAt,
    ],
  ],
  [Object.keys(VISIT), ({ openedAt, left }) => [openedAt, left]],
  [Object.keys(STREAK), ({ streakTurns, endedAt }) => [streakTurns, endedAt]],
  // Once withdrawn, the offer stays withdrawn.
  [Object.keys(OFFER), ({ givenUp }) => [!givenUp]],
  [Object.keys(TASK), ({ taskAt }) => [taskAt]],
  [['par'], ({ par }) => [!!par, !!par?.proved, -(par?.moves ?? 0)]],
  ...GROWING_PARTS,
];

const mergeBy =
  (parts: readonly Part[]) =>
  (a: SavedAttempt, b: SavedAttempt): SavedAttempt => {
    const partOf = (attempt: ByName<unknown>, fields: string[]): SavedAttempt =>
      Object.fromEntries(fields.map((field) => [field, attempt[field]])) as SavedAttempt;
    const chosen = parts.map(([fields, ranks]) => higher(partOf(a, fields), partOf(b, fields), ranks));
    return Object.assign({}, a, ...chosen);
  };

export const mergeAttempts = mergeBy(PARTS);
/** The first copy, with the aid and the time that the second has used. */
export const withUseOf = mergeBy(GROWING_PARTS);

/** Where an earlier release made all the moves, they stand for the page that it did not note. */
export const trailOf = ({ trail, play }: Pick<SavedAttempt, 'trail' | 'play'>): ByName<number> =>
  hasTrail({ trail }) || play.moves === '' ? trail : { [fingerprint(play.moves)]: 0 };

export const hasTrail = ({ trail }: Pick<SavedAttempt, 'trail'>): boolean => Object.keys(trail).length > 0;

/** Begun, never won, and not at an end: what Continue lists. A drill ends with its one move. */
export function isUnfinished(attempt: Pick<SavedAttempt, 'started' | 'win' | 'play' | 'source'>): boolean {
  const { started, win, play } = attempt;
  return started && !win && play.outcome === 'playing' && !(play.cursor > 0 && wayOf(attempt).drill);
}

/** Whether a win is on record, whatever has been undone since. */
export const hasWon = ({ win }: Pick<SavedAttempt, 'win'>): boolean => win?.counted === true;

/** Where `left` was not noted, the streak's ending shows it. */
export const isGivenUp = ({ left, streakTurns, endedAt, openedAt }: SavedAttempt): boolean =>
  left || (streakTurns % 2 === 1 && endedAt > openedAt);
