/**
 * What is kept of one game's results. Late results are events named by their attempt, so that copies from
 * two tabs or devices merge without counting one twice. Old ones are summed, so the size does not grow.
 */
import type { Level } from '../coach/levels';
import type { Source } from '../notation/link';
import {
  NO_TOTALS,
  addEvent,
  combineTotals,
  extendStreak,
  type GameEvent,
  type Streak,
  type Totals,
} from './totals';
import { filterByName, higher, mergeByName, type ByName } from './values';

export const RECENT = 30;
/** Above this many events, the older half is summed. */
const MOST_EVENTS = 160;

/** `left` for a new deal, and not played since. */
export const STATUSES = ['playing', 'left', 'stuck', 'watched', 'won'] as const;

/** A line of "Recent games". */
export interface Entry {
  readonly id: string;
  readonly at: number;
  readonly source: Source;
  readonly status: (typeof STATUSES)[number];
  readonly level: Level | null;
  readonly stars: number;
  readonly score: number;
  readonly moves: number;
  readonly ms: number;
}

/** The sum of one device's events up to the stamp `through`. */
export interface DeviceTotals extends Totals {
  readonly through: number;
}

export interface Results {
  readonly events: ByName<GameEvent>;
  readonly totals: ByName<DeviceTotals>;
  /** As it stood before `events`. */
  readonly streak: Streak;
  /** Kept apart from the events, since another device's may fall between them. */
  readonly longestStreak: number;
  readonly bestScore: number;
  readonly recent: ByName<Entry>;
}

export const NO_RESULTS: Results = {
  events: {},
  totals: {},
  streak: { length: 0, longest: 0, at: 0 },
  longestStreak: 0,
  bestScore: 0,
  recent: {},
};

export const eventName = ({ kind, id }: Pick<GameEvent, 'kind' | 'id'>): string => `${kind} ${id}`;

export const inOrder = <T extends { at: number; id: string }>(all: ByName<T>): T[] =>
  Object.values(all).sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));

export const streakAfter = (streak: Streak, events: readonly GameEvent[]): Streak =>
  events.filter(({ at }) => at > streak.at).reduce(extendStreak, streak);

/** The first time counts. A later copy may know more of the deal. */
function mergeEvents(a: GameEvent, b: GameEvent): GameEvent {
  const first = higher(a, b, ({ at }) => -at);
  const other = first === a ? b : a;
  if (first.kind === 'played' && other.kind === 'played')
    return { ...first, level: first.level ?? other.level, winnable: first.winnable || other.winnable };
  if (first.kind === 'won' && other.kind === 'won')
    return { ...first, level: first.level ?? other.level, par: first.par ?? other.par };
  return first.kind === 'ended' && other.kind === 'ended' && other.turn > first.turn ? other : first;
}

function mergeEntries(a: Entry, b: Entry): Entry {
  const wins = [a, b].filter(({ status }) => status === 'won');
  if (wins.length === 2) return higher(a, b, ({ stars }) => stars);
  return wins[0] ?? higher(a, b, ({ at }) => at);
}

const mergeTotals = (a: DeviceTotals, b: DeviceTotals): DeviceTotals => ({
  ...combineTotals(a, b, Math.max),
  through: Math.max(a.through, b.through),
});

export function mergeResults(a: Results, b: Results): Results {
  const totals = mergeByName(a.totals, b.totals, mergeTotals);
  const isSummed = ({ at, device }: GameEvent): boolean => at <= (totals[device]?.through ?? 0);
  const recent = inOrder(mergeByName(a.recent, b.recent, mergeEntries)).slice(-RECENT);
  return {
    events: filterByName(mergeByName(a.events, b.events, mergeEvents), (event) => !isSummed(event)),
    totals,
    streak: higher(a.streak, b.streak, ({ at }) => at),
    longestStreak: Math.max(a.longestStreak, b.longestStreak),
    bestScore: Math.max(a.bestScore, b.bestScore),
    recent: Object.fromEntries(recent.map((entry) => [entry.id, entry])),
  };
}

export function sumOldEvents(results: Results): Results {
  if (Object.keys(results.events).length <= MOST_EVENTS) return results;
  const events = inOrder(results.events);
  const until = events.at(-MOST_EVENTS / 2 - 1)!.at;
  const old = events.filter(({ at }) => at <= until);
  const totals = { ...results.totals };
  for (const event of old)
    totals[event.device] = addEvent({ ...(totals[event.device] ?? NO_TOTALS), through: event.at }, event);
  return {
    ...results,
    totals,
    events: filterByName(results.events, ({ at }) => at > until),
    streak: streakAfter(results.streak, old),
  };
}
