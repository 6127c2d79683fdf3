/** Version 1 statistics as those of version 2. They have no times, so a game's stamp is its place in the count. */
import * as v from 'valibot';
import { NO_SUM, unsummedEvents, type EarlierEvent, type EarlierResults, type Sum } from '../records/earlier';
import { BEST_NAMES } from '../savedAttempt';
import { Count, Id, Month, best, count, figures } from '../schemas';
import { SourceSchema } from '../ways';
import type { OldResults } from './version2';

const LISTED = 30;

export const OldEntry = v.object({
  id: Id,
  source: SourceSchema,
  result: v.picklist(['playing', 'stuck', 'won']),
  ...figures,
  winnable: v.boolean(),
  bests: v.array(v.picklist(BEST_NAMES)),
});

export const OldStats = v.object({
  played: count,
  wins: count,
  cleanWins: count,
  winnable: count,
  bestScore: count,
  bestMs: best,
  fewestMoves: best,
  streak: count,
  longestStreak: count,
  /** Newest first. */
  recent: v.pipe(v.optional(v.array(OldEntry), []), v.maxLength(LISTED)),
  /** A bit for each day. */
  daysWon: v.optional(v.record(Month, Count), {}),
});

type OldStats = v.InferOutput<typeof OldStats>;
type Figures = Pick<Sum, 'played' | 'wins' | 'bestMs' | 'fewestMoves'>;

const OLD_DEVICE = 'v1-';

/** Whether `later` can be `earlier` after more play. */
const canFollow = (earlier: Figures, later: Figures): boolean =>
  later.played >= earlier.played &&
  later.wins >= earlier.wins &&
  later.played - later.wins >= earlier.played - earlier.wins &&
  (later.bestMs ?? Infinity) <= (earlier.bestMs ?? Infinity) &&
  (later.fewestMoves ?? Infinity) <= (earlier.fewestMoves ?? Infinity);

/**
 * Version 1 did not name its device. Statistics are taken for another copy of some already here if the two
 * share a game or, being too far apart to share one, if the one can have grown from the other.
 */
function deviceOf(stats: OldStats, known: EarlierResults): string {
  const same = Object.entries(known.totals).find(([device, sum]) => {
    if (!device.startsWith(OLD_DEVICE)) return false;
    const events = unsummedEvents(known).filter((event) => event.device === device);
    if (events.some(({ id }) => stats.recent.some((entry) => entry.id === id))) return true;
    const more = (kind: EarlierEvent['kind']): number => events.filter((event) => event.kind === kind).length;
    const totals = { ...sum, played: sum.played + more('played'), wins: sum.wins + more('won') };
    const apart = events.length < LISTED || Math.abs(totals.played - stats.played) >= LISTED;
    const comparable = apart && (events.length === 0 || Math.max(totals.played, stats.played) > LISTED);
    return comparable && (canFollow(totals, stats) || canFollow(stats, totals));
  });
  return same?.[0] ?? OLD_DEVICE + (stats.recent.at(-1)?.id.slice(0, 30) ?? stats.played);
}

const starDigits = (bits: number): string =>
  Array.from({ length: 31 }, (_, day) => (bits >> day) & 1).join('');

/** `ended` is a streak that a new deal ended, and that going back would still restore. */
export function asVersion2(
  stats: OldStats,
  known: EarlierResults,
  ended?: { id: string; streak: number },
): OldResults {
  const device = deviceOf(stats, known);
  const through = Math.max(0, stats.played - stats.recent.length);
  const listed = [...stats.recent].reverse().map((entry, index) => ({ ...entry, at: through + index + 1 }));
  const wins = listed.filter(({ result }) => result === 'won');
  const latest = stats.played + stats.wins;
  // Hints were not noted, so an old win has the one star that is certain. Its bests stand in the sum.
  const unknown = { device, level: null, par: null, date: null, hinted: true, undone: true };
  const events: OldResults['events'][string][] = [
    ...listed.map((entry) => ({ ...entry, ...unknown, kind: 'played' }) as const),
    ...wins.map((entry) => ({ ...entry, ...unknown, kind: 'won' }) as const),
    ...(ended ? [{ kind: 'ended', id: ended.id, at: latest + 1, device, turn: 1 } as const] : []),
  ];
  const earlierWins = Math.max(0, stats.wins - wins.length);
  const sum = {
    ...NO_SUM,
    through,
    played: through,
    wins: earlierWins,
    stars: earlierWins,
    cleanWins: stats.cleanWins,
    winnable: Math.max(0, stats.winnable - listed.filter(({ winnable }) => winnable).length),
    bestMs: stats.bestMs,
    fewestMoves: stats.fewestMoves,
    days: Object.fromEntries(Object.entries(stats.daysWon).map(([month, bits]) => [month, starDigits(bits)])),
  };
  return {
    events: Object.fromEntries(events.entries()),
    totals: { [device]: sum },
    streak: { length: ended?.streak ?? stats.streak, longest: stats.longestStreak, at: latest },
    longestStreak: stats.longestStreak,
    bestScore: stats.bestScore,
    recent: Object.fromEntries(
      listed.map(({ id, at, source, result, score, moves, ms }) => [
        id,
        { id, at, source, status: result, level: null, stars: Number(result === 'won'), score, moves, ms },
      ]),
    ),
  };
}
