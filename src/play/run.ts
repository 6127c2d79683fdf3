/** A run is one to three boards and a goal. An ordinary game is a run of one board with no goal but its win. */
import type { Card } from '../engine/cards';
import { countingOf, gathers, goalValue, type ChallengeGoal } from '../engine/goals';
import { legalMoves, play, refusalOf, sameMove, type Move } from '../engine/moves';
import { canEverRemove, isWon, outcomeOf, type Outcome } from '../engine/outcome';
import type { Position } from '../engine/position';

/** What is left of a run. After any move it is a run again, so the solver answers for it as for a new one. */
export interface Run {
  readonly position: Position;
  /** The boards still to come. */
  readonly ahead: readonly Position[];
  /** Its `target` is what remains: the moves that may still be made, or the points or cards still wanted. */
  readonly goal: ChallengeGoal | null;
}

/** Going on to the next board counts as no move. */
export const NEXT_BOARD = { kind: 'next' } as const;
export type RunMove = Move | typeof NEXT_BOARD;

export const cardsIn = (move: RunMove | undefined): readonly Card[] =>
  move?.kind === 'remove' ? move.cards : [];

export const sameRunMove = (a: RunMove, b: RunMove): boolean =>
  a.kind === 'next' || b.kind === 'next' ? a.kind === b.kind : sameMove(a, b);

export const lengthOf = (moves: readonly RunMove[]): number =>
  moves.filter(({ kind }) => kind !== 'next').length;

/** A line as far as the next board. */
export function onThisBoard(moves: readonly RunMove[]): Move[] {
  const end = moves.findIndex(({ kind }) => kind === 'next');
  return (end < 0 ? moves : moves.slice(0, end)).filter((move) => move.kind !== 'next');
}

/** `missed`: the moves are spent, or the last board has ended short of the number. */
export type RunOutcome = Outcome | 'missed';

export const runOn = (position: Position): Run => ({ position, ahead: [], goal: null });

export function outcomeOfRun({ position, ahead, goal }: Run): RunOutcome {
  const board = outcomeOf(position);
  if (!goal) return board;
  if (!gathers(goal)) return board === 'won' || (board === 'playing' && goal.target > 0) ? board : 'missed';
  if (goal.target <= 0) return 'won';
  return board === 'playing' || ahead.length > 0 ? 'playing' : 'missed';
}

export const canPlay = (run: Run, move: RunMove): boolean =>
  outcomeOfRun(run) === 'playing' &&
  (move.kind === 'next' ? run.ahead.length > 0 : !refusalOf(run.position, move));

export const movesIn = (run: Run): RunMove[] =>
  [...legalMoves(run.position), NEXT_BOARD].filter((move) => canPlay(run, move));

/** Throws on an illegal move; ask `canPlay` first. */
export function advance(run: Run, move: RunMove): Run {
  const { position, ahead, goal } = run;
  if (goal && !canPlay(run, move)) throw new Error(`Illegal move: ${move.kind}`);
  if (move.kind === 'next') {
    const [next, ...later] = ahead;
    if (!next) throw new Error('Illegal move: there is no next board');
    return { position: { ...next, moves: position.moves }, ahead: later, goal };
  }
  const after = play(position, move);
  if (!goal) return { ...run, position: after };
  return {
    position: after,
    ahead,
    goal: { ...goal, target: goal.target - goalValue(goal, position, after) },
  };
}

/** The moves made, or the points or cards gained, between the start of a run and a later state of it. */
export const countSince = (start: Run, now: Run): number =>
  (start.goal?.target ?? 0) - (now.goal?.target ?? 0);

/** The bonus for the rows that these moves have emptied, where the goal pays one. */
export function rowBonus(start: Run, moves: readonly RunMove[], end: Run): number {
  const points = start.goal && countingOf(start.goal).points;
  const removals = moves.filter(({ kind }) => kind === 'remove').length;
  return points ? countSince(start, end) - removals * points.removal : 0;
}

/** The most that its boards could still give if no card were in the way. It is plain counting, so telling it is no aid. */
export const mostLeft = ({ goal, position, ahead }: Run): number =>
  goal ? [position, ...ahead].reduce((sum, board) => sum + countingOf(goal).most(board), 0) : 0;

/** Nothing more can be had from this board, and another follows. */
export const isBoardSpent = (run: Run): boolean =>
  canPlay(run, NEXT_BOARD) && (isWon(run.position) || !canEverRemove(run.position));
