/** For a position that cannot be won: a line that gets far. A beam search finds it, so it is not proved best. */
import { successors, type Move } from '../engine/moves';
import { cardsToClear, type Position } from '../engine/position';

interface Reached {
  readonly position: Position;
  readonly moves: readonly Move[];
  readonly left: number;
}

const WIDTH = 40;
/** One pass through the largest stock, and its redeal, brings every card round. */
const MOST_TURNS = 26;

/** Every position one removal on, with any turns before it. */
function onward({ position, moves }: Reached): Reached[] {
  const found: Reached[] = [];
  const line = [...moves];
  let here: Position | undefined = position;
  for (let turns = 0; here && turns <= MOST_TURNS; turns++) {
    const options = successors(here);
    for (const { move, next } of options) {
      if (move.kind === 'remove')
        found.push({ position: next, moves: [...line, move], left: cardsToClear(next).length });
    }
    const turn = options.find(({ move }) => move.kind !== 'remove');
    if (turn) line.push(turn.move);
    here = turn?.next;
  }
  return found;
}

const better = (a: Reached, b: Reached): number => a.left - b.left || a.moves.length - b.moves.length;

export function farthestLine(position: Position): readonly Move[] {
  let best: Reached = { position, moves: [], left: cardsToClear(position).length };
  for (let layer = [best]; layer.length > 0;) {
    // Of the lines that removed the same cards, the shortest has used the stock least.
    const kept = new Map<string, Reached>();
    for (const each of layer.flatMap(onward).sort(better)) {
      const key = [...each.position.removed].sort().join('');
      if (!kept.has(key) && kept.set(key, each).size === WIDTH) break;
    }
    layer = [...kept.values()];
    if (layer[0] && better(layer[0], best) < 0) best = layer[0];
  }
  return best.moves;
}
