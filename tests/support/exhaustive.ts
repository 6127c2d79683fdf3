import { legalMoves, play } from '../../src/engine/moves';
import { isWon } from '../../src/engine/outcome';

/** Plain breadth-first search over the engine: the fewest moves to a win, Infinity, or null past `most` states. */
export function fewestMoves(start, most) {
  const seen = new Set();
  let layer = [start];
  for (let depth = 0; layer.length > 0; depth++) {
    if (layer.some(isWon)) return depth;
    if (seen.size > most) return null;
    layer = layer
      .flatMap((position) => legalMoves(position).map((move) => play(position, move)))
      .filter(({ board, stock, waste, redealsLeft }) => {
        const key = `${board}|${stock}|${waste}|${redealsLeft}`;
        return !seen.has(key) && seen.add(key);
      });
  }
  return Infinity;
}
