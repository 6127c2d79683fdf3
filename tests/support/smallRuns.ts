/** Seeded runs that are small enough to try every move in, and a search that does. */
import { rankOf } from '../../src/engine/cards';
import { GAMES } from '../../src/engine/games';
import { legalMoves } from '../../src/engine/moves';
import { cardsInPlay } from '../../src/engine/position';
import { formatPosition } from '../../src/notation/position';
import { NEXT_BOARD, advance, canPlay, outcomeOfRun } from '../../src/play/run';
import { smallPosition } from './smallPositions';

export function smallRun(seed) {
  const kind = ['moves', 'score', 'rank'][seed % 3];
  const count = kind === 'moves' ? 1 : 1 + (Math.floor(seed / 3) % 3);
  const [position, ...ahead] = Array.from({ length: count }, (_, at) => ({
    ...smallPosition(GAMES.relaxed.rules, `run ${seed} ${at}`, 14 - count),
    moves: 0,
  }));
  const rank = rankOf(cardsInPlay(position)[0] ?? 'As');
  const target = { moves: 3 + (seed % 8), score: 5 + ((seed * 137) % (700 * count)), rank: 1 + (seed % 4) };
  return { position, ahead, goal: { kind, target: target[kind], ...(kind === 'rank' && { rank }) } };
}

/** The fewest moves that meet the goal, by the rules of a run alone; null if none do. */
export function fewestMoves(start) {
  const seen = new Set();
  for (let [layer, moves] = [[start], 0]; layer.length > 0; moves++) {
    const next = [];
    for (const run of layer) {
      const key = [formatPosition(run.position), run.ahead.length, run.goal?.target].join();
      if (seen.has(key)) continue;
      seen.add(key);
      if (outcomeOfRun(run) === 'won') return moves;
      for (const move of [...legalMoves(run.position), NEXT_BOARD])
        if (canPlay(run, move)) (move === NEXT_BOARD ? layer : next).push(advance(run, move));
    }
    layer = next;
  }
  return null;
}
