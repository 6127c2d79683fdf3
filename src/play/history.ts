import { play, type Move } from '../engine/moves';
import type { Position } from '../engine/position';

export interface Step {
  readonly move: Move;
  /** Made for the player after a move of theirs, and undone together with that move. */
  readonly auto: boolean;
  readonly after: Position;
}

export interface History {
  readonly start: Position;
  readonly steps: readonly Step[];
  /** How many steps are played. The rest can be redone. */
  readonly cursor: number;
  /** Straight after a restart, the cursor that undo returns to; otherwise 0. */
  readonly restartedFrom: number;
}

export const current = ({ start, steps, cursor }: History): Position => steps[cursor - 1]?.after ?? start;

export const playedMoves = ({ steps, cursor }: History): Move[] =>
  steps.slice(0, cursor).map((step) => step.move);

/** A history with all its moves played. Throws if one is illegal. */
export function replay(start: Position, moves: readonly { move: Move; auto?: boolean }[]): History {
  let after = start;
  const steps = moves.map(({ move, auto = false }) => ({ move, auto, after: (after = play(after, move)) }));
  return { start, steps, cursor: steps.length, restartedFrom: 0 };
}

export function push(history: History, move: Move, auto = false): History {
  const steps = [
    ...history.steps.slice(0, history.cursor),
    { move, auto, after: play(current(history), move) },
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

/** The player's latest move, not counting kings taken for them, and the position it was made in. */
export function lastOwnMove(history: History): { move: Move; before: Position } | null {
  if (history.cursor === 0) return null;
  const earlier = undo(history);
  return { move: history.steps[earlier.cursor]!.move, before: current(earlier) };
}
