/** A warning before a losing move. It rests on the board and on counting, never on the order of the stock. */
import { gathers } from '../engine/goals';
import type { Move } from '../engine/moves';
import { advance, type Run, type RunMove } from '../play/run';
import { plainBlock, withSpent, type Block } from './reasons/blocks';

/** What a face-down stock turns up could not be seen. */
export const isForeseen = ({ position }: Run, move: RunMove): boolean =>
  move.kind === 'remove' || position.rules.stock === 'open';

export function warningFor(run: Run, move: Move): Block | null {
  // A goal of points or cards may be met with the board left standing.
  if (gathers(run.goal)) return null;
  if (!isForeseen(run, move)) return null;
  const block = plainBlock(advance(run, move).position);
  if (!block || plainBlock(run.position)) return null;
  return withSpent(block, run.position, move);
}
