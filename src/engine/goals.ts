/** The goals of challenges, and how each kind is counted. */
import { SUITS, rankOf, valueOf, type Card, type Rank } from './cards';
import { cardsInPlay, leavesAlone, rowsHeld, type Position } from './position';
import type { Rules } from './rules';

/** Something to gather, as in Microsoft Solitaire Collection. With no target, the most that can be had. */
export type Goal =
  | { readonly kind: 'score'; readonly target?: number }
  | { readonly kind: 'rank'; readonly rank: Rank; readonly target?: number };

/** What a challenge asks for: a win in at most `target` moves, or so many points or cards. */
export type ChallengeGoal = Required<Goal> | { readonly kind: 'moves'; readonly target: number };

export type AnyGoal = Goal | ChallengeGoal;
export type GoalKind = AnyGoal['kind'];

/** A table with an entry for each kind of goal. A layer that tells kinds apart has one, so that none is forgotten. */
export type ByGoal<T, G extends AnyGoal = AnyGoal> = {
  readonly [K in G['kind']]: (goal: Extract<G, { kind: K }>) => T;
};

export const byGoal = <T, G extends AnyGoal>(table: ByGoal<T, G>, goal: NoInfer<G>): T =>
  (table[goal.kind as G['kind']] as (goal: G) => T)(goal);

/** For each pair or king, and for emptying each row, from the top. */
export const CHALLENGE_POINTS = { removal: 5, rows: [500, 250, 150, 100, 75, 50, 25] } as const;

/** Relaxed Pyramid, with any number of redeals. */
export const takesGoals = ({ board, stock, match, goal, cover }: Rules): boolean =>
  board === 'pyramid' && stock === 'open' && match === 'thirteen' && goal === 'board' && !cover;

const rowPointsLeft = (position: Position): number =>
  rowsHeld(position).reduce((sum, row) => sum + (CHALLENGE_POINTS.rows[row] ?? 0), 0);

/** How many cards of this value have a partner left to go with. A king needs none. */
function pairable(position: Position, value: number): number {
  const left = (wanted: number): number =>
    cardsInPlay(position).filter((card) => valueOf(card) === wanted).length;
  return Math.min(left(value), left(13 - value || 13));
}

interface Counting {
  /** Whether the count is to reach the target. If not, the game must be won before it passes it. */
  readonly gathers: boolean;
  /** What play from `start` to `end` has added to the count. */
  count(start: Position, end: Position): number;
  /** The most that a board could add if no card were in the way. */
  most(board: Position): number;
  /** Whether the highest count clears the board wherever that can be done. */
  readonly mostClears?: boolean;
  /** The cards that it asks for. */
  readonly cards?: readonly Card[];
  /** What it pays for a removal and for each row. */
  readonly points?: typeof CHALLENGE_POINTS;
}

const removedSince = (start: Position, end: Position): Card[] => end.removed.slice(start.removed.length);

const COUNTING: ByGoal<Counting> = {
  moves: () => ({ gathers: false, count: (start, end) => end.moves - start.moves, most: () => Infinity }),
  score: () => ({
    gathers: true,
    count(start, end) {
      const removed = removedSince(start, end);
      const removals = (removed.length + removed.filter((card) => leavesAlone(end.rules, card)).length) / 2;
      return CHALLENGE_POINTS.removal * removals + rowPointsLeft(start) - rowPointsLeft(end);
    },
    most: (board) =>
      [1, 2, 3, 4, 5, 6, 13].reduce(
        (sum, value) => sum + CHALLENGE_POINTS.removal * pairable(board, value),
        rowPointsLeft(board),
      ),
    mostClears: true,
    points: CHALLENGE_POINTS,
  }),
  rank: ({ rank }) => ({
    gathers: true,
    count: (start, end) => removedSince(start, end).filter((card) => rankOf(card) === rank).length,
    most: (board) => pairable(board, valueOf(`${rank}c`)),
    cards: SUITS.map((suit): Card => `${rank}${suit}`),
  }),
};

export const countingOf = (goal: AnyGoal): Counting => byGoal(COUNTING, goal);

export const gathers = (goal: ChallengeGoal | null): goal is Required<Goal> =>
  !!goal && countingOf(goal).gathers;

export const goalValue = (goal: AnyGoal, start: Position, end: Position): number =>
  countingOf(goal).count(start, end);
