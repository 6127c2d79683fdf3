/** Version 1 statistics as results. They have no times, so a game's stamp is its place in the count. */
import { NO_RESULTS, RECENT, eventName, type Entry, type Results } from '../results';
import { NO_TOTALS, addEvent, type GameEvent, type Totals } from '../totals';
import type { OldStats } from './schemas';

const OLD_DEVICE = 'v1-';

/** Whether `later` can be `earlier` after more play. */
const canFollow = (earlier: Totals | OldStats, later: Totals | OldStats): boolean =>
  later.played >= earlier.played &&
  later.wins >= earlier.wins &&
  later.played - later.wins >= earlier.played - earlier.wins &&
  (later.bestMs ?? Infinity) <= (earlier.bestMs ?? Infinity) &&
  (later.fewestMoves ?? Infinity) <= (earlier.fewestMoves ?? Infinity);

/**
 * Version 1 did not name its device. Statistics are taken for another copy of some already here if the two
 * share a game or, being too far apart to share one, if the one can have grown from the other.
 */
function deviceOf(stats: OldStats, known: Results): string {
  const same = Object.keys(known.totals).find((device) => {
    if (!device.startsWith(OLD_DEVICE)) return false;
    const events = Object.values(known.events).filter((event) => event.device === device);
    if (events.some(({ id }) => stats.recent.some((entry) => entry.id === id))) return true;
    const totals = events.reduce<Totals>(addEvent, known.totals[device]!);
    const apart = events.length < RECENT || Math.abs(totals.played - stats.played) >= RECENT;
    const comparable = apart && (events.length === 0 || Math.max(totals.played, stats.played) > RECENT);
    return comparable && (canFollow(totals, stats) || canFollow(stats, totals));
  });
  return same ?? OLD_DEVICE + (stats.recent.at(-1)?.id.slice(0, 30) ?? stats.played);
}

const starDigits = (bits: number): string =>
  Array.from({ length: 31 }, (_, day) => (bits >> day) & 1).join('');

/** `ended` is a streak that a new deal ended, and that going back would still restore. */
export function resultsFrom(
  stats: OldStats,
  known: Results,
  ended?: { id: string; streak: number },
): Results {
  const device = deviceOf(stats, known);
  const through = Math.max(0, stats.played - stats.recent.length);
  const listed = [...stats.recent].reverse().map((entry, index) => ({ ...entry, at: through + index + 1 }));
  const wins = listed.filter(({ result }) => result === 'won');
  const latest = stats.played + stats.wins;
  const events: GameEvent[] = [
    ...listed.map(
      ({ id, at, winnable }) => ({ kind: 'played', id, at, device, level: null, winnable }) as const,
    ),
    // Hints were not noted, so an old win has the one star that is certain. Its bests stand in the totals.
    ...wins.map(
      ({ id, at, score, moves, ms }) =>
        ({
          kind: 'won',
          id,
          at,
          device,
          score,
          moves,
          ms,
          hinted: true,
          undone: true,
          level: null,
          par: null,
          date: null,
        }) as const,
    ),
    ...(ended ? [{ kind: 'ended', id: ended.id, at: latest + 1, device, turn: 1 } as const] : []),
  ];
  const entries = listed.map(({ id, at, source, result, score, moves, ms }): Entry => {
    return { id, at, source, status: result, level: null, stars: Number(result === 'won'), score, moves, ms };
  });
  const earlierWins = Math.max(0, stats.wins - wins.length);
  return {
    ...NO_RESULTS,
    events: Object.fromEntries(events.map((event) => [eventName(event), event])),
    totals: {
      [device]: {
        ...NO_TOTALS,
        through,
        played: through,
        wins: earlierWins,
        stars: earlierWins,
        cleanWins: stats.cleanWins,
        winnable: Math.max(0, stats.winnable - listed.filter(({ winnable }) => winnable).length),
        bestMs: stats.bestMs,
        fewestMoves: stats.fewestMoves,
        days: Object.fromEntries(
          Object.entries(stats.daysWon).map(([month, bits]) => [month, starDigits(bits)]),
        ),
      },
    },
    streak: { length: ended?.streak ?? stats.streak, longest: stats.longestStreak, at: latest },
    longestStreak: stats.longestStreak,
    bestScore: stats.bestScore,
    recent: Object.fromEntries(entries.map((entry) => [entry.id, entry])),
  };
}
