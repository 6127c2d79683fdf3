/**
 * One short result for each attempt, kept for good and never summed, so that no merge can count one twice.
 * A record holds those of one game that were dealt in one period.
 */
import * as v from 'valibot';
import { LEVELS, type Level } from '../../coach/levels';
import { starsOf, type Par } from '../../coach/stars';
import type { Win } from '../savedAttempt';
import { plausible } from '../schemas';
import { higher, isEqual, known, least, memoised, type ByName } from '../values';
import { growing } from './pieces';
import type { RecordType } from './types';

export interface Result {
  /** The attempt's. */
  readonly id: string;
  /** The stamp of its win, or else of its deal. */
  readonly at: number;
  readonly played: boolean;
  readonly winnable: boolean;
  readonly level: Level | null;
  /** 0 unless it was won. Two or more mean that it was unaided. */
  readonly stars: number;
  /** Won without aid or undo. */
  readonly clean: boolean;
  /** Won without aid, and never stuck, restarted or taken back to a losing move. */
  readonly firstTry: boolean;
  /** Of an unaided win whose par is known. */
  readonly overPar: number | null;
  /** As in the attempt: the streak stands ended, since `endedAt`, while this is odd. */
  readonly streakTurns: number;
  readonly endedAt: number;
}

export const NO_RESULT: Omit<Result, 'id'> = {
  at: 0,
  played: false,
  winnable: false,
  level: null,
  stars: 0,
  clean: false,
  firstTry: false,
  overPar: null,
  streakTurns: 0,
  endedAt: 0,
};

/** What a win adds to its result. */
export const resultOfWin = (
  win: Omit<Win, 'counted' | 'retried'> & Partial<Win>,
  par: Par | null,
): Pick<Result, 'at' | 'stars' | 'clean' | 'firstTry' | 'overPar'> => ({
  at: win.at,
  stars: starsOf(win, par),
  clean: !win.hinted && !win.undone,
  firstTry: !win.hinted && !win.retried,
  overPar: par && !win.hinted ? Math.max(0, win.moves - par.moves) : null,
});

function mergeResult(a: Result, b: Result): Result {
  const { streakTurns, endedAt } = higher(a, b, (each) => [each.streakTurns, each.endedAt]);
  return {
    id: a.id,
    at: higher(a, b, ({ stars, at }) => [stars > 0, -at]).at,
    played: a.played || b.played,
    winnable: a.winnable || b.winnable,
    level: known(a.level, b.level),
    stars: Math.max(a.stars, b.stars),
    clean: a.clean || b.clean,
    // A copy that knows of a second go has the last word.
    firstTry: (a.firstTry || b.firstTry) && [a, b].every(({ firstTry, stars }) => firstTry || stars < 2),
    overPar: least(a.overPar, b.overPar),
    streakTurns,
    endedAt,
  };
}

/** By id, with each attempt once. */
export function gather(results: Iterable<Result>): Map<string, Result> {
  const all = new Map<string, Result>();
  for (const result of results)
    all.set(result.id, all.has(result.id) ? mergeResult(all.get(result.id)!, result) : result);
  return all;
}

/** About 99 days. A record is written whole, so this bounds what one game costs. */
const PERIOD_MS = 2 ** 33;

export const resultsKey = (game: string, dealtAt: number): string =>
  `${game} ${Math.floor(dealtAt / PERIOD_MS)}`;

export const gameOfResults = (key: string): string => key.split(' ')[0]!;

/**
 * The results in order of time, with spaces between. Each is `ID.FLAGS.GAP[.OVER_PAR[.TURNS.ENDED]]` in base 36,
 * where `GAP` is the time since the one before.
 */
export interface Results {
  readonly list: string;
}

const ONE_RESULT =
  /^[\w-]{1,40}\.[\da-z]{1,2}\.[\da-z]{1,11}(\.[\da-z]{0,11}(\.[\da-z]{1,11}\.-?[\da-z]{1,11})?)?$/;

/** The flag is set for a win that was not at the first try, so that one stored before the rule counts as one. */
const RETRIED = 256;

export function packResults(results: Iterable<Result>): Results {
  const sorted = [...results].sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  const lines = sorted.map((result, index) => {
    const { id, at, played, winnable, clean, stars, level, overPar, streakTurns, endedAt } = result;
    const flags =
      (+played + 2 * +winnable + 4 * +clean + 8 * stars + 32 * (LEVELS.indexOf(level!) + 1)) |
      (stars > 1 && !result.firstTry ? RETRIED : 0);
    const ending = streakTurns > 0 ? [streakTurns, endedAt - at] : [];
    const fields = [flags, at - (sorted[index - 1]?.at ?? 0), overPar, ...ending];
    return [id, ...fields.map((field) => field?.toString(36))].join('.').replace(/\.$/, '');
  });
  return { list: lines.join(' ') };
}

export const unpackResults = memoised(({ list }: Results): ReadonlyMap<string, Result> => {
  let at = 0;
  return gather(
    list.split(' ').map((line): Result => {
      const [id, ...fields] = line.split('.');
      const [flags = 0, gap = 0, overPar = NaN, streakTurns = 0, ended = 0] = fields.map((field) =>
        parseInt(field, 36),
      );
      const stars = (flags >> 3) & 3;
      at += gap;
      return {
        id: id!,
        at: plausible(at),
        played: !!(flags & 1),
        winnable: !!(flags & 2),
        clean: !!(flags & 4),
        firstTry: stars > 1 && !(flags & RETRIED),
        stars,
        level: LEVELS[((flags >> 5) & 7) - 1] ?? null,
        overPar: Number.isNaN(overPar) ? null : overPar,
        streakTurns,
        endedAt: streakTurns > 0 ? plausible(at + ended) : 0,
      };
    }),
  );
});

/** A game that is won ends no streak, though another device gave it up afterwards. */
export const endsStreak = ({ streakTurns, stars, endedAt, at }: Result): boolean =>
  streakTurns % 2 === 1 && (stars === 0 || endedAt <= at);

/** For each win, by its id: the last result that ended the streak before it, and the key of that result's record. */
export const endingsBeforeWins = memoised((records: ByName<Results>): Map<string, [string, Result]> => {
  const turns = Object.entries(records).flatMap(([key, record]) =>
    [...unpackResults(record).values()].flatMap((result) => [
      ...(endsStreak(result) ? [{ key, result, at: result.endedAt, ends: true }] : []),
      ...(result.stars > 0 ? [{ key, result, at: result.at, ends: false }] : []),
    ]),
  );
  const [lastOfGame, endings] = [new Map<string, [string, Result]>(), new Map<string, [string, Result]>()];
  for (const { key, result, ends } of turns.sort((a, b) => a.at - b.at)) {
    const game = gameOfResults(key);
    if (ends) lastOfGame.set(game, [key, result]);
    else if (lastOfGame.has(game)) endings.set(result.id, lastOfGame.get(game)!);
  }
  return endings;
});

export const RESULTS: RecordType<Results> = {
  key: v.pipe(v.string(), v.regex(/^[a-z][\w/:,]* \d+$/)),
  schema: v.object({
    list: v.pipe(
      v.string(),
      v.check((list) => list.split(' ').every((line) => ONE_RESULT.test(line))),
    ),
  }),
  rescue(text) {
    const list = text.split(/[ "]/).filter((line) => ONE_RESULT.test(line));
    return list.length > 0 ? { list: list.join(' ') } : null;
  },
  merge(a, b) {
    if (a.list === b.list) return a;
    const ours = unpackResults(a);
    const news = [...unpackResults(b).values()].filter((result) => {
      const own = ours.get(result.id);
      return !own || !isEqual(own, mergeResult(own, result));
    });
    return news.length === 0 ? a : packResults(gather([...ours.values(), ...news]).values());
  },
  pieces: (results) => growing([...unpackResults(results).values()], (result) => result, packResults),
};
