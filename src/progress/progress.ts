/** All that a player has. Any two copies merge, in any order and any number of times, to the same whole. */
import type { Position } from '../engine/position';
import { mergeResults, sumOldEvents, type Results } from './results';
import { isUnfinished, mergeAttempts, type SavedAttempt } from './savedAttempt';
import type { Choices } from './settings';
import { filterByName, fingerprint, higher, memoised, mergeByName, type ByName } from './values';

export interface Progress {
  /** By game; see `gameKey`. */
  readonly results: ByName<Results>;
  readonly attempts: ByName<SavedAttempt>;
  readonly settings: Choices;
  /** When the solution of some cards was watched; see `cardsKey`. */
  readonly watched: ByName<number>;
  /** The fingerprints of the version 1 records that have been taken in. */
  readonly migrated: ByName<number>;
}

export const NO_PROGRESS: Progress = { results: {}, attempts: {}, settings: {}, watched: {}, migrated: {} };

/** How many of the most recent are kept. */
export const KEPT = { unfinished: 100, finished: 100, untouched: 20, watched: 1000 } as const;

/** Keeps the identity of `progress` unless a part has changed. */
function withParts(progress: Progress, parts: Partial<Progress>): Progress {
  const same = (Object.keys(parts) as (keyof Progress)[]).every((name) => parts[name] === progress[name]);
  return same ? progress : { ...progress, ...parts };
}

export const mergeProgress = (ours: Progress, theirs: Progress): Progress =>
  withParts(ours, {
    results: mergeByName(ours.results, theirs.results, mergeResults),
    attempts: mergeByName(ours.attempts, theirs.attempts, mergeAttempts),
    settings: mergeByName(ours.settings, theirs.settings, (a, b) => higher(a, b, ({ at }) => at)),
    watched: mergeByName(ours.watched, theirs.watched, Math.max),
    migrated: mergeByName(ours.migrated, theirs.migrated, Math.max),
  });

export const newestFirst = memoised((attempts: Progress['attempts']): readonly SavedAttempt[] =>
  Object.values(attempts).sort((a, b) => b.openedAt - a.openedAt || (a.id < b.id ? -1 : 1)),
);

/** The time, or just after the latest stamp if the clock has been set back, so that stamps keep their order. */
export const nextStamp = ({ attempts }: Progress, now: number): number =>
  Object.values(attempts).reduce((stamp, { openedAt }) => Math.max(stamp, openedAt + 1), now);

/** A solution helps with the same cards on the same board under any stock, goal or house rule. */
export const cardsKey = ({ rules, board, wastes, stock }: Position): string =>
  fingerprint([rules.board, rules.match, ...board, ...wastes.flat(), ...stock].join());

function keptAttempts(attempts: Progress['attempts'], today: string): Progress['attempts'] {
  const room = { ...KEPT };
  const seen = new Set<string>();
  const kept = new Set<string>();
  for (const attempt of newestFirst(attempts)) {
    const { id, game, source, started, left } = attempt;
    const group = isUnfinished(attempt) ? 'unfinished' : started ? 'finished' : 'untouched';
    // A game's latest, its latest with a move, and its latest try at today's daily.
    const role = source.kind === 'daily' ? source.date === today && 'daily' : 'latest';
    const place = `${game} ${role} ${started}`;
    if (room[group]-- > 0 || (role && !seen.has(place))) kept.add(id);
    if (kept.has(id) && left) kept.add(left.id);
    seen.add(place);
  }
  return Object.keys(attempts).every((id) => kept.has(id))
    ? attempts
    : filterByName(attempts, ({ id }) => kept.has(id));
}

function keptWatched(watched: Progress['watched']): Progress['watched'] {
  const newestDropped = Object.values(watched).sort((a, b) => b - a)[KEPT.watched];
  return newestDropped === undefined ? watched : filterByName(watched, (at) => at > newestDropped);
}

function summed(results: Progress['results']): Progress['results'] {
  const games = Object.entries(results).map(([game, all]) => [game, sumOldEvents(all)] as const);
  return games.every(([game, all]) => all === results[game]) ? results : Object.fromEntries(games);
}

/** Brings progress within its limits. */
export const trimProgress = (progress: Progress, today: string): Progress =>
  withParts(progress, {
    results: summed(progress.results),
    attempts: keptAttempts(progress.attempts, today),
    watched: keptWatched(progress.watched),
  });
