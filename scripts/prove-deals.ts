/** Writes the tables of proved deals. The result is the same on every run; a test proves it again. */
import { writeFileSync } from 'node:fs';
import { GAMES, type Game } from '../src/engine/games';
import { deal } from '../src/engine/position';
import { numberedDeck } from '../src/engine/shuffle';
import { BLOCK, DAILIES, type Series } from '../src/progress/provedDeals';
import { solve } from '../src/solver/solve';

function firstWinnable(game: Game, from: number): string {
  for (let offset = 0; offset < BLOCK; offset++) {
    const { verdict } = solve(deal(game.rules, numberedDeck(from + offset)));
    // Passing over an undecided deal would make the table depend on the solver's limit.
    if (verdict === 'unknown') throw new Error(`Deal ${from + offset} of ${game.name} is undecided.`);
    if (verdict === 'winnable') return offset.toString(BLOCK);
  }
  throw new Error(`No winnable ${game.name} in the block at ${from}.`);
}

function write(name: string, { first, length }: Series): void {
  const tables = Object.values(GAMES).map((game) => [
    game.id,
    Array.from({ length }, (_, index) => firstWinnable(game, first + index * BLOCK)).join(''),
  ]);
  const file = new URL(`../src/progress/proved/${name}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify(Object.fromEntries(tables), null, 2)}\n`);
}

write('dailies', DAILIES);
