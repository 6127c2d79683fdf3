/** What an attempt adds to its game's results. */
import { starsOf } from '../coach/stars';
import { BESTS, isCounted, type Best, type Win } from './attempt';
import type { Progress } from './progress';
import { NO_RESULTS, eventName, mergeResults, type Entry, type Results } from './results';
import type { SavedAttempt } from './savedAttempt';
import { statsFrom, type Stats } from './stats';
import type { GameEvent, Happening } from './totals';
import { isEqual } from './values';

export interface Stamp {
  readonly at: number;
  readonly device: string;
}

export const resultsOf = (progress: Progress, { game }: SavedAttempt): Results =>
  progress.results[game] ?? NO_RESULTS;

export const withAttempt = (progress: Progress, attempt: SavedAttempt): Progress => ({
  ...progress,
  attempts: { ...progress.attempts, [attempt.id]: attempt },
});

/** Results only ever grow by merging, so adding one twice changes nothing. */
export function addResults(progress: Progress, attempt: SavedAttempt, news: Partial<Results>): Progress {
  if (!isCounted(attempt)) return progress;
  const before = resultsOf(progress, attempt);
  const merged = mergeResults(before, { ...NO_RESULTS, ...news });
  if (isEqual(before, merged)) return progress;
  const results = { ...merged, longestStreak: statsFrom(merged).longestStreak };
  return { ...progress, results: { ...progress.results, [attempt.game]: results } };
}

export function addEvents(
  progress: Progress,
  attempt: SavedAttempt,
  stamp: Stamp,
  all: Happening[],
): Progress {
  const events = all.map((happening): GameEvent => ({ ...happening, ...stamp, id: attempt.id }));
  if (events.length === 0) return progress;
  return addResults(progress, attempt, {
    events: Object.fromEntries(events.map((event) => [eventName(event), event])),
  });
}

export const played = ({ level, winnable }: SavedAttempt): Happening => ({
  kind: 'played',
  level,
  winnable: winnable === true,
});

export function won(
  { level, par, source }: SavedAttempt,
  { score, moves, ms, hinted, undone }: Win,
): Happening {
  const date = source.kind === 'daily' ? source.date : null;
  return { kind: 'won', level, par, date, score, moves, ms, hinted, undone };
}

/** Gives the attempt's events what has since been learnt of its deal. Events already summed stay as they are. */
export function refreshEvents(progress: Progress, attempt: SavedAttempt): Progress {
  const { events } = resultsOf(progress, attempt);
  const known = [played(attempt), ...(attempt.win ? [won(attempt, attempt.win)] : [])];
  return known.reduce((all, happening) => {
    const event = events[eventName({ kind: happening.kind, id: attempt.id })];
    return event ? addEvents(all, attempt, { at: event.at + 1, device: event.device }, [happening]) : all;
  }, progress);
}

export function entryOf(attempt: SavedAttempt, at: number): Entry {
  const { id, source, level, win, play } = attempt;
  const { score, moves, ms } = win ?? { score: play.score, moves: play.cursor, ms: attempt.ms };
  const status = win ? (win.counted ? 'won' : 'watched') : play.outcome === 'stuck' ? 'stuck' : 'playing';
  return {
    id,
    at,
    source,
    status,
    level,
    stars: win?.counted ? starsOf(win, attempt.par) : 0,
    score,
    moves,
    ms,
  };
}

export const addEntry = (progress: Progress, attempt: SavedAttempt, entry: Entry): Progress =>
  addResults(progress, attempt, { recent: { [entry.id]: entry } });

/** The records that an attempt holds after a move. `win` is given at the move of its first win. */
export function bestsOf(attempt: SavedAttempt, win: Win | null, stats: Stats): readonly Best[] {
  if (!isCounted(attempt) || attempt.hinted || attempt.watched) return win ? [] : attempt.bests;
  const { score } = attempt.play;
  const sets: Record<Best, boolean> = {
    score: score > stats.bestScore,
    time: !!win && win.ms < (stats.bestMs ?? Infinity),
    moves: !!win && win.moves < (stats.fewestMoves ?? Infinity),
  };
  const holds = (best: Best): boolean => attempt.bests.includes(best) && (!win || score >= stats.bestScore);
  return BESTS.filter((best) => sets[best] || holds(best));
}
