/** Writes the tables of dailies. The result is the same on every run; a test proves it again. */
import type { Game } from '../src/engine/games';
import { deal } from '../src/engine/position';
import { numberedDeck } from '../src/engine/shuffle';
import { BLOCK, DAILIES } from '../src/challenges/provedDeals';
import { solve } from '../src/solver/solve';
import { writeGameTable } from './gameTable';

const LIMIT = 100_000_000;

function firstWinnable(game: Game, from: number): string {
  for (let offset = 0; offset < BLOCK; offset++) {
    const { verdict } = solve(deal(game.rules, numberedDeck(from + offset)), LIMIT);
    // Passing over an undecided deal would make the table depend on the solver's limit.
    if (verdict === 'unknown') throw new Error(`Deal ${from + offset} of ${game.id} is undecided.`);
    if (verdict === 'winnable') return offset.toString(BLOCK);
  }
  throw new Error(`No winnable ${game.id} in the block at ${from}.`);
}

writeGameTable('src/challenges/dailies.json', (game) =>
  Array.from({ length: DAILIES.length }, (_, day) => firstWinnable(game, DAILIES.first + day * BLOCK)).join(
    '',
  ),
);
