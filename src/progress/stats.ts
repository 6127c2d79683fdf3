/** Statistics for one game, as `docs/rules.md` defines them. All are derived from its results. */
import type { Game } from '../engine/games';
import { gameKey } from '../notation/rules';
import type { Progress } from './progress';
import { NO_BESTS, type Bests } from './records/bests';
import { NO_EARLIER, NO_SUM, combineSums, unsummed, type EarlierResults, type Sum } from './records/earlier';
import type { Entry } from './records/recent';
import {
  endsStreak,
  gameOfResults,
  gather,
  resultsKey,
  unpackResults,
  type Result,
  type Results,
} from './records/results';
import type { SavedAttempt } from './savedAttempt';
import { memoised } from './values';

/** An unaided win is counted under the greatest of these that its moves over par reach. */
export const OVER_PAR = [0, 1, 3, 6, 11, 21] as const;

export interface Stats extends Omit<Sum, 'through'> {
  readonly bestScore: number;
  readonly streak: number;
  readonly longestStreak: number;
}

/** All that statistics need of some results. It is worked out once for each record. */
interface Digest {
  readonly results: ReadonlyMap<string, Result>;
  readonly sum: Sum;
  /** The stamp of each win, and that of each ending of the streak plus a half. */
  readonly turns: readonly number[];
}

function digest(results: Digest['results']): Digest {
  const sum: Sum = { ...NO_SUM, playedByLevel: {}, winsByLevel: {}, overPar: {} };
  const turns: number[] = [];
  const oneMore = (counts: Record<string, number>, name: string | number | null): void =>
    void (name !== null && (counts[name] = (counts[name] ?? 0) + 1));
  for (const result of results.values()) {
    const { at, played, winnable, level, stars, clean, overPar, endedAt } = result;
    if (endsStreak(result)) turns.push(endedAt + 0.5);
    if (played) {
      sum.played++;
      sum.winnable += Number(winnable);
      oneMore(sum.playedByLevel, level);
    }
    if (stars === 0) continue;
    turns.push(at);
    sum.wins++;
    sum.cleanWins += Number(clean);
    sum.stars += stars;
    oneMore(sum.winsByLevel, level);
    if (overPar !== null) oneMore(sum.overPar, OVER_PAR.filter((step) => step <= overPar).pop()!);
  }
  return { results, sum, turns };
}

const digestRecord = memoised((record: Results): Digest => digest(unpackResults(record)));

const NO_RECORD: Results = { list: '' };

/** An attempt that an earlier release dealt may have events there and a result here. */
const digestEarlier = memoised((earlier: EarlierResults, record: Results): Digest => {
  const later = record === NO_RECORD ? [] : unpackResults(record).values();
  return digest(gather(unsummed(earlier, later)));
});

function digestsOf(results: Progress['results'], earlier: EarlierResults, game: string): Digest[] {
  const first = resultsKey(game, 0);
  const later = Object.keys(results).filter((key) => key !== first && key.startsWith(`${game} `));
  return [
    digestEarlier(earlier, results[first] ?? NO_RECORD),
    ...later.map((key) => digestRecord(results[key]!)),
  ];
}

const tally = memoised((results: Progress['results'], earlier: EarlierResults, game: string) => {
  const digests = digestsOf(results, earlier, game);
  const sums = [...Object.values(earlier.totals), ...digests.map(({ sum }) => sum)];
  let { length: streak, longest } = earlier.streak;
  for (const turn of new Float64Array(digests.flatMap(({ turns }) => turns)).sort()) {
    if (turn < earlier.streak.at + 1) continue;
    streak = Number.isInteger(turn) ? streak + 1 : 0;
    longest = Math.max(longest, streak);
  }
  return { ...sums.reduce((a, b) => combineSums(a, b, (x, y) => x + y)), streak, longest };
});

const withBests = memoised(({ longest, ...sum }: ReturnType<typeof tally>, bests: Bests): Stats => ({
  ...sum,
  // Part of a device's progress may hold a win whose first move is in another part.
  played: Math.max(sum.played, sum.wins),
  winnable: Math.max(sum.winnable, sum.wins),
  bestScore: bests.score,
  bestMs: bests.ms,
  fewestMoves: bests.moves,
  longestStreak: Math.max(longest, bests.streak),
}));

const keyOf = (game: Game | string): string => (typeof game === 'string' ? game : gameKey(game));

/** The same object until the figures change. `game` may be a `gameKey`. */
export function statsOf({ results, earlier, bests }: Progress, game: Game | string): Stats {
  const key = keyOf(game);
  return withBests(tally(results, earlier[key] ?? NO_EARLIER, key), bests[key] ?? NO_BESTS);
}

/** Oldest first. Those that an earlier release summed are not among them. */
export const resultsOf = ({ results, earlier }: Progress, game: Game): Result[] =>
  digestsOf(results, earlier[gameKey(game)] ?? NO_EARLIER, gameKey(game))
    .flatMap((each) => [...each.results.values()])
    .sort((a, b) => a.at - b.at);

export function resultFor(
  { id, game, dealtAt }: SavedAttempt,
  { results, earlier }: Progress,
): Result | undefined {
  const record = results[resultsKey(game, dealtAt)];
  if (dealtAt > 0) return record && unpackResults(record).get(id);
  return digestEarlier(earlier[game] ?? NO_EARLIER, record ?? NO_RECORD).results.get(id);
}

/** Those of games that have ended or been given up. One that is still in play is no loss. */
export const decidedResults = (progress: Progress, game: Game): Result[] =>
  resultsOf(progress, game).filter(
    ({ id, played, stars, streakTurns }) =>
      stars > 0 || (played && (streakTurns % 2 === 1 || progress.attempt[id]?.win)),
  );

const recentAmong = memoised((recent: Progress['recent'], game: string): readonly Entry[] =>
  Object.values(recent)
    .filter((entry) => entry.game === game)
    .sort((a, b) => b.at - a.at || (a.id < b.id ? 1 : -1)),
);

/** Newest first. */
export const recentOf = (progress: Progress, game: Game): readonly Entry[] =>
  recentAmong(progress.recent, gameKey(game));

/** The keys of the games, house rules too, that have results. */
export const gamesPlayed = ({ results, earlier }: Progress): string[] => [
  ...new Set([...Object.keys(results).map(gameOfResults), ...Object.keys(earlier)]),
];

/** The stamp of the last deal, win or ending of a streak. */
export const latestResult = ({ results }: Progress): number =>
  Object.values(results)
    .flatMap((record) => [...unpackResults(record).values()])
    .reduce((latest, { at, endedAt }) => Math.max(latest, at, endedAt), 0);

/** Over all games. */
export const totalOf = (progress: Progress, figure: 'played' | 'wins' | 'stars'): number =>
  gamesPlayed(progress).reduce((sum, game) => sum + statsOf(progress, game)[figure], 0);

/** The longest streaks as they stand, in records that results from elsewhere cannot lower. */
export const longestStreaks = (progress: Progress): Pick<Progress, 'bests'> => ({
  bests: Object.fromEntries(
    gamesPlayed(progress).map((game) => [
      game,
      { ...NO_BESTS, streak: statsOf(progress, game).longestStreak },
    ]),
  ),
});
