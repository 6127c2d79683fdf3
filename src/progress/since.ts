import { NO_PROGRESS, type Progress } from './progress';
import { NO_RESULTS, type Results } from './results';
import { filterByName, isEqual } from './values';

/** What was played from the stamp `at` on, and all that `devices` have counted. */
export function playedSince(progress: Progress, at: number, devices: readonly string[] = []): Progress {
  const attempts = filterByName(progress.attempts, ({ started, movedAt }) => started && movedAt >= at);
  const resultsSince = (results: Results): Results => {
    const events = filterByName(
      results.events,
      (event) => devices.includes(event.device) || event.id in attempts,
    );
    const scores = Object.values(events).map((event) =>
      event.kind === 'won' && !event.hinted ? event.score : 0,
    );
    return {
      ...NO_RESULTS,
      events,
      totals: filterByName(results.totals, (_, name) => devices.includes(name)),
      bestScore: Math.max(0, ...scores),
      recent: filterByName(results.recent, (entry) => entry.at >= at),
    };
  };
  const games = Object.entries(progress.results).map(([game, all]) => [game, resultsSince(all)] as const);
  return {
    ...NO_PROGRESS,
    attempts,
    results: filterByName(Object.fromEntries(games), (results) => !isEqual(results, NO_RESULTS)),
    settings: filterByName(progress.settings, (choice) => choice.at >= at),
    watched: filterByName(progress.watched, (when) => when >= at),
    migrated: progress.migrated,
  };
}
