import { NO_PROGRESS, type Progress } from './progress';
import { NO_RESULTS, type Results } from './results';
import { filterByName } from './values';

/** What was played after an import or a reset, which undoing it must not lose. */
export function playedSince(progress: Progress, at: number, device: string): Progress {
  const attempts = filterByName(progress.attempts, ({ started, movedAt }) => started && movedAt >= at);
  const resultsSince = (results: Results): Results => {
    const events = filterByName(results.events, (event) => event.device === device || event.id in attempts);
    const scores = Object.values(events).map((event) =>
      event.kind === 'won' && !event.hinted ? event.score : 0,
    );
    return {
      ...NO_RESULTS,
      events,
      totals: filterByName(results.totals, (_, name) => name === device),
      bestScore: Math.max(0, ...scores),
      recent: filterByName(results.recent, (entry) => entry.at >= at),
    };
  };
  return {
    ...NO_PROGRESS,
    attempts,
    results: Object.fromEntries(
      Object.entries(progress.results).map(([game, all]) => [game, resultsSince(all)]),
    ),
    settings: filterByName(progress.settings, (choice) => choice.at >= at),
    watched: progress.watched,
    migrated: progress.migrated,
  };
}
