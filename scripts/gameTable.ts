import { readFileSync, writeFileSync } from 'node:fs';
import { GAME_IDS, GAMES, isGameId, type Game } from '../src/engine/games';

/** Rewrites a JSON table by game: the entries of the games named on the command line, or else of all. */
export function writeGameTable(path: string, entryOf: (game: Game) => unknown): void {
  const file = new URL(`../${path}`, import.meta.url);
  const named = process.argv.slice(2);
  if (!named.every(isGameId)) throw new Error(`The games are ${GAME_IDS.join(', ')}.`);
  const table = JSON.parse(readFileSync(file, 'utf8')) as Record<string, unknown>;
  for (const id of named.length > 0 ? named : GAME_IDS) table[id] = entryOf(GAMES[id]);
  writeFileSync(file, `${JSON.stringify(table, null, 2)}\n`);
}
