/** A short endgame in which exactly one move wins, and a habit would lose. */
import { successors } from '../../engine/moves';
import { canEverRemove } from '../../engine/outcome';
import type { Position } from '../../engine/position';
import { seeded } from '../../engine/shuffle';
import type { Habit } from '../../notation/puzzles';
import { solve } from '../../solver/solve';
import { habitOf } from '../habits';
import { findBlock, withSpent } from '../reasons/blocks';
import { spentIn } from '../reasons/lit';
import { layOut } from './generate';

const SIZE = { board: 7, piles: 5, families: 2 };

function tests(position: Position, habit: Habit): boolean {
  const options = successors(position);
  if (options.length < 2 || solve(position).verdict !== 'winnable') return false;
  const lost = options.filter(({ next }) => solve(next).verdict === 'unwinnable');
  const better = options.filter((option) => !lost.includes(option)).map(({ move }) => move);
  if (better.length > 1) return false;
  // A move after which nothing can ever go tempts nobody.
  return lost.some(({ move, next }) => {
    const block = findBlock(next);
    const spent = block && spentIn(withSpent(block, position, move));
    return canEverRemove(next) && habitOf({ position, move, better, spent }) === habit;
  });
}

export function generateDrill(habit: Habit, seed: string): Position {
  const random = seeded(`drill-${habit}-${seed}`);
  for (;;) {
    const position = layOut(SIZE, random);
    if (tests(position, habit)) return position;
  }
}
