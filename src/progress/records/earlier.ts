/**
 * One game's results from storage versions 1 and 2, which summed their older events device by device. A sum
 * cannot be taken apart, so they keep that form: an event counts unless its device's sum already holds it.
 */
import * as v from 'valibot';
import { Count, GameKey, Id, aids, best, count, figures, flag, level, named, par } from '../schemas';
import { higher, least, mergeByName, type ByName } from '../values';
import { growing } from './pieces';
import { NO_RESULT, resultOfWin, type Result } from './results';
import type { RecordType } from './types';

const stamped = { id: Id, at: Count, device: Id };

export const EVENTS = {
  played: v.object({ kind: v.literal('played'), ...stamped, level, winnable: flag }),
  won: v.object({ kind: v.literal('won'), ...stamped, ...figures, ...aids, level, par }),
  ended: v.object({ kind: v.literal('ended'), ...stamped, turn: Count }),
};

/** Of one device's events up to the stamp `through`. */
export const SumSchema = v.object({
  through: count,
  played: count,
  wins: count,
  cleanWins: count,
  winnable: count,
  stars: count,
  bestMs: best,
  fewestMoves: best,
  playedByLevel: named(Count),
  winsByLevel: named(Count),
  overPar: named(Count),
});

export const EarlierSchema = v.object({
  events: named(v.variant('kind', Object.values(EVENTS))),
  totals: named(SumSchema),
  /** As it stood at the stamp `at`. */
  streak: v.optional(v.object({ length: count, longest: count, at: count }), {}),
});

export type EarlierResults = Readonly<v.InferOutput<typeof EarlierSchema>>;
export type EarlierEvent = EarlierResults['events'][string];
export type Sum = EarlierResults['totals'][string];

export const NO_SUM: Sum = v.getDefaults(SumSchema);
export const NO_EARLIER: EarlierResults = {
  events: {},
  totals: {},
  streak: { length: 0, longest: 0, at: 0 },
};

export const byEventName = (events: readonly EarlierEvent[]): EarlierResults['events'] =>
  Object.fromEntries(events.map((event) => [`${event.kind} ${event.id} ${event.device}`, event]));

/** With `Math.max`, two copies of one device's sum; with an addition, the sum of two. */
export function combineSums(a: Sum, b: Sum, combine: (a: number, b: number) => number): Sum {
  const each = (ours: ByName<number>, theirs: ByName<number>): ByName<number> => ({
    ...ours,
    ...Object.fromEntries(Object.entries(theirs).map(([name, n]) => [name, combine(ours[name] ?? 0, n)])),
  });
  return {
    through: Math.max(a.through, b.through),
    played: combine(a.played, b.played),
    wins: combine(a.wins, b.wins),
    cleanWins: combine(a.cleanWins, b.cleanWins),
    winnable: combine(a.winnable, b.winnable),
    stars: combine(a.stars, b.stars),
    bestMs: least(a.bestMs, b.bestMs),
    fewestMoves: least(a.fewestMoves, b.fewestMoves),
    playedByLevel: each(a.playedByLevel, b.playedByLevel),
    winsByLevel: each(a.winsByLevel, b.winsByLevel),
    overPar: each(a.overPar, b.overPar),
  };
}

function summedNames({ events, totals }: EarlierResults): Set<string> {
  const summed = Object.values(events).filter(({ at, device }) => at <= (totals[device]?.through ?? 0));
  return new Set(summed.map(({ kind, id }) => kind + id));
}

/** The events that no sum holds, under their own device's name or another's. */
export function unsummedEvents(earlier: EarlierResults): EarlierEvent[] {
  const names = summedNames(earlier);
  return Object.values(earlier.events).filter(({ kind, id }) => !names.has(kind + id));
}

/** The results of its events, and of `later` play on its attempts, less whatever a sum holds of them. */
export function unsummed(earlier: EarlierResults, later: Iterable<Result>): Result[] {
  const names = summedNames(earlier);
  return [
    ...unsummedEvents(earlier).map(resultOfEvent),
    ...[...later].map((result) => ({
      ...result,
      ...(names.has(`played${result.id}`) && { played: false }),
      ...(names.has(`won${result.id}`) && { stars: 0 }),
    })),
  ];
}

function resultOfEvent(event: EarlierEvent): Result {
  const { id, at } = event;
  if (event.kind === 'ended') return { ...NO_RESULT, id, at, streakTurns: event.turn, endedAt: at };
  const result = { ...NO_RESULT, id, at, level: event.level };
  return event.kind === 'won'
    ? { ...result, ...resultOfWin(event, event.par) }
    : { ...result, played: true, winnable: event.winnable };
}

/** A later copy of an event knows more of its deal. */
function knowledgeOf(event: EarlierEvent): (number | boolean)[] {
  const { streakTurns, level, winnable, stars, overPar } = resultOfEvent(event);
  return [streakTurns, stars, overPar !== null, level !== null, winnable];
}

export const EARLIER: RecordType<EarlierResults> = {
  key: GameKey,
  schema: EarlierSchema,
  merge: (a, b) => ({
    events: mergeByName(a.events, b.events, (x, y) => higher(x, y, knowledgeOf)),
    totals: mergeByName(a.totals, b.totals, (x, y) => combineSums(x, y, Math.max)),
    streak: higher(a.streak, b.streak, ({ at }) => [at]),
  }),
  pieces(earlier) {
    const events = Object.values(earlier.events);
    // The streak as it stood means nothing without every event since.
    return growing(events, resultOfEvent, (some) =>
      some.length < events.length
        ? { ...NO_EARLIER, totals: earlier.totals, events: byEventName(some) }
        : earlier,
    );
  },
};
