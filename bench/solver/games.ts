import type { GameId } from '../../src/engine/games';
import { formatHouseRules, gameKey } from '../../src/notation/rules';
import { HOUSE_GAMES } from '../../tests/support/ruleSets';
import { printTable, round, total } from '../figures';
import {
  having,
  lengthOf,
  megabytes,
  mustAgree,
  numbered,
  ours,
  sameVerdict,
  type Line,
  type Rivals,
  type Run,
} from './command';

const SHORTEST_SAMPLE = 100;

const mean = (times: readonly number[]): number => total(times) / times.length;
const slowest = (times: readonly number[]): number => Math.max(...times);

const agree = (a: Line, b: Line): boolean =>
  sameVerdict(a, b) && (!a.shortest || !b.shortest || lengthOf(a) === lengthOf(b));

/** Today's run, and straight after it the older build's times, once their answers agree. */
function measure(flags: string, decks: readonly string[], { older }: Rivals): Run & { before: number[] } {
  const now = ours(flags, decks);
  const before = older?.(flags, decks);
  if (before) mustAgree(now, before, agree, `With ${flags}, the older build`);
  return { ...now, before: before?.times ?? [] };
}

/** A figure, and in brackets how many times faster it is than the older build's. */
const figure = (of: typeof mean, { times, before }: { times: number[]; before: number[] }): string =>
  round(of(times)) + (before.length > 0 ? ` (${round(of(before) / of(times))}×)` : '');

export function benchGames(games: readonly GameId[], count: number, rivals: Rivals): void {
  const decks = numbered(count);
  const sample = decks.slice(0, SHORTEST_SAMPLE);
  const rows = games.map((id) => {
    const flags = `--game ${id}`;
    const any = measure(flags, decks, rivals);
    const short = measure(`${flags} --shortest`, sample, rivals);
    return [
      id,
      `${round((100 * having(any, 'winnable')) / count)}%`,
      having(any, 'unknown'),
      figure(mean, any),
      figure(slowest, any),
      megabytes(flags, decks, any),
      figure(mean, short),
      `${short.lines.filter((line) => line.shortest).length} of ${having(short, 'winnable')}`,
      megabytes(`${flags} --shortest`, sample, short),
    ];
  });
  printTable(
    `Verdicts of deals 1 to ${count}; shortest lines of the first ${sample.length}`,
    ['Game', 'Winnable', 'Unknown', 'Mean ms', 'Slowest ms', 'MB', 'Shortest: mean ms', 'Proved', 'MB'],
    rows,
  );
}

export function benchHouseRules(count: number, rivals: Rivals): void {
  const decks = numbered(count);
  const sets = HOUSE_GAMES.map((game) => {
    const flags = `--game ${game.id} --rules "${formatHouseRules(game.house)}"`;
    return { name: gameKey(game), flags, ...measure(flags, decks, rivals) };
  });
  const all = { times: sets.flatMap(({ times }) => times), before: sets.flatMap(({ before }) => before) };
  const worst = sets.find(({ times }) => times.includes(slowest(all.times)))!;
  printTable(
    `Verdicts of deals 1 to ${count} under each of ${sets.length} sets of house rules`,
    ['Unknown', 'Mean ms', 'Slowest ms', 'Under', 'MB'],
    [
      [
        total(sets.map((set) => having(set, 'unknown'))),
        figure(mean, all),
        figure(slowest, all),
        worst.name,
        megabytes(worst.flags, decks, worst),
      ],
    ],
  );
}
