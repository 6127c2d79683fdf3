/** The one place that decides what an input does to the attempt at the table and to the statistics. */
import type { Position } from '../engine/position';
import type { Attempt, DealFacts } from './attempt';
import {
  addEntry,
  addEvents,
  addResults,
  bestsOf,
  entryOf,
  played,
  refreshEvents,
  resultsOf,
  withAttempt,
  won,
  type Stamp,
} from './count';
import type { History } from '../play/history';
import { cardsKey, nextStamp, type Progress } from './progress';
import { isUnfinished, restoreAttempt, saveAttempt, type SavedAttempt } from './savedAttempt';
import { withChoices, type Settings } from './settings';
import { statsFrom } from './stats';
import { endStreak, leave, restoreStreak } from './streak';

export interface Table {
  readonly attempt: Attempt;
  readonly progress: Progress;
}

export type Input =
  /** A move, an undo, a redo or a restart. */
  | { readonly kind: 'play'; readonly history: History }
  /** `open` leaves the attempt at the table as it is; `deal` gives it up for a new one. */
  | { readonly kind: 'open' | 'deal'; readonly attempt: Attempt }
  | { readonly kind: 'hint' }
  | { readonly kind: 'watch'; readonly starts: readonly Position[] }
  | { readonly kind: 'learn'; readonly id: string; readonly facts: Partial<DealFacts> }
  | { readonly kind: 'settings'; readonly change: Partial<Settings> }
  /** Only the clock is read. */
  | { readonly kind: 'clock' };

export interface Moment {
  /** Milliseconds since 1970. */
  readonly now: number;
  /** What the clock of the attempt at the table shows. */
  readonly ms: number;
  readonly device: string;
}

export const isWatched = (progress: Progress, attempt: Attempt): boolean =>
  attempt.watched || cardsKey(attempt.history.start) in progress.watched;

/** Takes the attempt's facts from `progress`, which has the last word on them. */
const tableOf = (progress: Progress, attempt: Attempt): Table => ({
  progress,
  attempt: restoreAttempt(progress.attempts[attempt.id]!, attempt)!,
});

function play({ attempt: before, progress }: Table, history: History, stamp: Stamp): Table {
  const watched = isWatched(progress, before);
  const undone = before.undone || history.cursor < before.history.cursor;
  const attempt = { ...before, history, watched, undone, started: true, left: null };
  const moved = saveAttempt({ ...attempt, openedAt: stamp.at, movedAt: stamp.at });
  const { outcome, score, cursor: moves } = moved.play;
  const { ms, hinted } = moved;
  const win =
    outcome === 'won' && !before.win ? { score, moves, ms, hinted, undone, counted: !watched } : null;
  const results = resultsOf(progress, moved);
  const saved: SavedAttempt = {
    ...moved,
    ...(win && { win, winnable: true }),
    bests: bestsOf(moved, win, statsFrom(results)),
  };

  const happenings = [...(before.started ? [] : [played(saved)]), ...(win?.counted ? [won(saved, win)] : [])];
  let next = addEvents(withAttempt(progress, saved), saved, stamp, happenings);
  if (win) next = refreshEvents(next, saved);
  if (outcome === 'stuck') next = endStreak(next, saved, stamp);
  if (!hinted && !watched && score > results.bestScore) next = addResults(next, saved, { bestScore: score });
  // Most moves change no result, so that only the attempt is saved.
  const entry = entryOf(saved, stamp.at);
  if (!before.win && entry.status !== results.recent[saved.id]?.status) next = addEntry(next, saved, entry);
  return tableOf(next, attempt);
}

function open({ attempt: before, progress }: Table, attempt: Attempt, givesUp: boolean, stamp: Stamp): Table {
  const old = progress.attempts[before.id];
  if (attempt.id in progress.attempts) {
    const next = restoreStreak(progress, before.id, attempt.id, stamp);
    const saved = next.attempts[attempt.id]!;
    const putDown = attempt.id === before.id ? saved.putDown : waitingAfter(old, attempt);
    return tableOf(withAttempt(next, { ...saved, putDown, openedAt: stamp.at }), attempt);
  }
  const { progress: next, left } = givesUp
    ? leave(progress, old ?? saveAttempt(before), stamp)
    : { progress, left: null };
  const facts = { left, putDown: waitingAfter(old, attempt), watched: isWatched(progress, attempt) };
  const begun = { ...attempt, ...facts, openedAt: stamp.at, movedAt: stamp.at };
  return { attempt: begun, progress: withAttempt(next, saveAttempt(begun)) };
}

/** Going from one daily or link to another, the game first put down is still the one that waits. */
function waitingAfter(old: SavedAttempt | undefined, { kind, id }: Attempt): string | null {
  if (!old || kind === 'chosen') return null;
  const waiting = old.putDown ?? (isUnfinished(old) ? old.id : null);
  return waiting === id ? null : waiting;
}

function learn(table: Table, id: string, facts: Partial<DealFacts>): Table {
  const attempt = table.attempt.id === id ? { ...table.attempt, ...facts } : table.attempt;
  const old = table.progress.attempts[id];
  if (!old) return { ...table, attempt };
  const saved = { ...old, ...facts };
  const progress = refreshEvents(withAttempt(table.progress, saved), saved);
  const entry = resultsOf(progress, saved).recent[id];
  return {
    attempt,
    progress: entry?.status === 'won' ? addEntry(progress, saved, entryOf(saved, entry.at)) : progress,
  };
}

/** For a change that is no play. It does not bring back an attempt that an import or a reset has taken away. */
function change(
  { attempt: before, progress }: Table,
  facts: Partial<Pick<Attempt, 'ms' | 'hinted' | 'watched'>>,
): Table {
  const saved = progress.attempts[before.id];
  return {
    attempt: { ...before, ...facts },
    progress: saved ? withAttempt(progress, { ...saved, ...facts }) : progress,
  };
}

export function reduce(before: Table, input: Input, { now, ms, device }: Moment): Table {
  if (input.kind === 'learn') return learn(before, input.id, input.facts);
  const table = ms === before.attempt.ms ? before : change(before, { ms });
  const { attempt, progress } = table;
  const stamp = { at: nextStamp(progress, now), device };
  switch (input.kind) {
    case 'play':
      return play(table, input.history, stamp);
    case 'open':
    case 'deal':
      return open(table, input.attempt, input.kind === 'deal', stamp);
    case 'hint':
      return change(table, { hinted: true });
    case 'watch': {
      const marks = Object.fromEntries(input.starts.map((start) => [cardsKey(start), stamp.at]));
      const next = { ...progress, watched: { ...progress.watched, ...marks } };
      return change({ attempt, progress: next }, { watched: isWatched(next, attempt) });
    }
    case 'settings':
      return {
        attempt,
        progress: { ...progress, settings: withChoices(progress.settings, input.change, now) },
      };
    case 'clock':
      return table;
  }
}
