import { GAME_IDS } from '../../src/engine/games';
import { formatHouseRules, gameKey } from '../../src/notation/rules';
import { HOUSE_GAMES } from '../../tests/support/ruleSets';
import { printTable, round, total } from '../figures';
import { baseline, having, megabytes, mustAgree, numbered, ours } from './command';

const SHORTEST_SAMPLE = 100;
const HOUSE_SAMPLE = 200;
/** The first release's three slowest games. */
const COMPARED = ['strict', 'triangle', 'cheops'];

export function benchGames(count: number): void {
  const decks = numbered(count);
  const sample = decks.slice(0, SHORTEST_SAMPLE);
  const compared: (string | number)[][] = [];
  const rows = GAME_IDS.map((id) => {
    const flags = `--game ${id}`;
    const now = ours(flags, decks);
    const [mean, slowest] = [total(now.times) / count, Math.max(...now.times)];
    if (COMPARED.includes(id)) {
      const before = baseline(flags, decks);
      mustAgree(now, before, 'verdict', 'The first release');
      const [oldMean, oldSlowest] = [total(before.times) / count, Math.max(...before.times)];
      compared.push([id, oldMean, oldMean / mean, oldSlowest, oldSlowest / slowest]);
    }
    const short = ours(`${flags} --shortest`, sample);
    return [
      id,
      `${round((100 * having(now, 'winnable')) / count)}%`,
      having(now, 'unknown'),
      mean,
      slowest,
      megabytes(flags, decks, now),
      total(short.times) / sample.length,
      `${short.lines.filter((line) => line.shortest).length} of ${having(short, 'winnable')}`,
      megabytes(`${flags} --shortest`, sample, short),
    ];
  });
  printTable(
    `Verdicts of deals 1 to ${count}; shortest lines of the first ${sample.length}`,
    ['Game', 'Winnable', 'Unknown', 'Mean ms', 'Slowest ms', 'MB', 'Shortest: mean ms', 'Proved', 'MB'],
    rows,
  );
  printTable(
    'The same verdicts by the first release',
    ['Game', 'Mean ms', 'Now faster by', 'Slowest ms', 'Now faster by'],
    compared,
  );
}

export function benchHouseRules(): void {
  const decks = numbered(HOUSE_SAMPLE);
  const sets = HOUSE_GAMES.map((game) => {
    const flags = `--game ${game.id} --rules "${formatHouseRules(game.house)}"`;
    return { name: gameKey(game), flags, solved: ours(flags, decks) };
  });
  const times = sets.flatMap(({ solved }) => solved.times);
  const slowest = Math.max(...times);
  const worst = sets.find(({ solved }) => solved.times.includes(slowest))!;
  printTable(
    `Verdicts of deals 1 to ${HOUSE_SAMPLE} under each of ${sets.length} sets of house rules`,
    ['Unknown', 'Mean ms', 'Slowest ms', 'Under', 'MB'],
    [
      [
        total(sets.map(({ solved }) => having(solved, 'unknown'))),
        total(times) / times.length,
        slowest,
        worst.name,
        megabytes(worst.flags, decks, worst.solved),
      ],
    ],
  );
}
