/** Every state of a run so far, so that undo and redo only move a cursor. */
import type { Position } from '../engine/position';
import { advance, type Run, type RunMove } from './run';

export interface Step {
  readonly move: RunMove;
  /** Made for the player after a move of theirs, and undone together with that move. */
  readonly auto: boolean;
  readonly after: Run;
}

export interface History {
  readonly start: Run;
  readonly steps: readonly Step[];
  /** How many steps are played. The rest can be redone. */
  readonly cursor: number;
  /** Straight after a restart, the cursor that undo returns to; otherwise 0. */
  readonly restartedFrom: number;
}

export const currentRun = ({ start, steps, cursor }: History): Run => steps[cursor - 1]?.after ?? start;

export const current = (history: History): Position => currentRun(history).position;

export const playedMoves = ({ steps, cursor }: History): RunMove[] =>
  steps.slice(0, cursor).map((step) => step.move);

/** A history with all its moves played. Throws if one is illegal. */
export function replay(start: Run, moves: readonly { move: RunMove; auto?: boolean }[]): History {
  let after = start;
  const steps = moves.map(({ move, auto = false }) => ({
    move,
    auto,
    after: (after = advance(after, move)),
  }));
  return { start, steps, cursor: steps.length, restartedFrom: 0 };
}

export function push(history: History, move: RunMove, auto = false): History {
  const steps = [
    ...history.steps.slice(0, history.cursor),
    { move, auto, after: advance(currentRun(history), move) },
  ];
  return { start: history.start, steps, cursor: steps.length, restartedFrom: 0 };
}

export const seek = (history: History, cursor: number): History => ({
  ...history,
  cursor: Math.max(0, Math.min(cursor, history.steps.length)),
  restartedFrom: 0,
});

export const canUndo = (history: History): boolean => history.cursor > 0 || history.restartedFrom > 0;
export const canRedo = (history: History): boolean => history.cursor < history.steps.length;

export function undo(history: History): History {
  if (history.restartedFrom > 0) return seek(history, history.restartedFrom);
  let cursor = history.cursor - 1;
  while (history.steps[cursor]?.auto) cursor--;
  return seek(history, cursor);
}

export function redo(history: History): History {
  let cursor = history.cursor + 1;
  while (history.steps[cursor]?.auto) cursor++;
  return seek(history, cursor);
}

export const restart = (history: History): History =>
  history.cursor === 0 ? history : { ...history, cursor: 0, restartedFrom: history.cursor };

/** The player's latest move, not counting kings taken for them. */
export const lastOwnMove = (history: History): RunMove | null =>
  history.cursor === 0 ? null : history.steps[undo(history).cursor]!.move;
