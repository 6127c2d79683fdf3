/** What each change at the table does to the attempt, and the news that it makes. `play/` decides the moves. */
import { produce } from 'immer';
import type { Position } from '../engine/position';
import { current, type History } from '../play/history';
import { cardsKey, playOf, recordOf, restoreAttempt, type Attempt, type DealFacts } from './attempt';
import { bestsAfterMove, endStreak, giveUp, lineOf, newsOf, restoreStreak } from './count';
import { mergeProgress, nextStamp, type Progress } from './progress';
import { newlySent } from './records/attempts';
import { choicesOf, type Settings } from './records/settings';
import { isUnfinished, trailOf, type SavedAttempt } from './savedAttempt';
import { wayOf } from './ways';

/** The attempt at the table is a view of its record in `progress`. It stands alone only while there is no record. */
export interface AttemptAndProgress {
  readonly attempt: Attempt;
  readonly progress: Progress;
}

/** What the coach has done to an attempt. */
export type Coached = Partial<Pick<SavedAttempt, 'hinted' | 'retried' | 'solved' | 'task'>>;

export type Change =
  /** A move, an undo, a redo or a restart. */
  | { readonly kind: 'play'; readonly history: History }
  /** `open` leaves the attempt at the table as it is; `deal` gives it up for a new one. Its stamp is `earliest` or later. */
  | { readonly kind: 'open' | 'deal'; readonly attempt: Attempt; readonly earliest?: number }
  /** The attempt at the table, unless another is named. */
  | { readonly kind: 'coach'; readonly facts: Coached; readonly id?: string }
  | { readonly kind: 'watch'; readonly starts: readonly Position[] }
  | { readonly kind: 'learn'; readonly id: string; readonly facts: Partial<DealFacts> }
  /** Progress is about to be put in a file or a link. */
  | { readonly kind: 'send' }
  | { readonly kind: 'settings'; readonly change: Partial<Settings> }
  /** Records that concern no attempt. */
  | { readonly kind: 'records'; readonly records: Partial<Progress> }
  /** Only the clock is read. */
  | { readonly kind: 'clock' };

export interface Moment {
  /** Milliseconds since 1970. */
  readonly now: number;
  /** What the clock of the attempt at the table shows. */
  readonly ms: number;
  /** Names this page in the trail of an attempt. */
  readonly page: string;
}

/** Records to be merged in. Those that only `amend` an attempt, and are no play, say so. */
export type News = Partial<Progress> & { readonly amends?: true };

/** The news of a change, and the attempt that is then at the table, before the news has reached it. */
type Decision = [News[], Attempt];

export const isWatched = ({ watched }: Progress, attempt: Attempt): boolean =>
  attempt.watched || cardsKey(attempt.history.start.position) in watched;

function play(
  { attempt: before, progress }: AttemptAndProgress,
  history: History,
  at: number,
  page: string,
): Decision {
  const saved = produce(recordOf(before), (attempt) => {
    attempt.play = playOf(history, before);
    if (history.steps !== before.history.steps) {
      attempt.trail = { ...trailOf(before), [page]: ++attempt.revision };
      if (before.history.restartedFrom > 0) attempt.restarts++;
    }
    attempt.retried ||=
      history.restartedFrom > 0 || [before, attempt].some(({ play }) => play.outcome === 'stuck');
    attempt.watched = isWatched(progress, before);
    attempt.undone ||= history.cursor < before.history.cursor;
    attempt.openedAt = attempt.movedAt = Math.max(at, before.movedAt + 1);
    Object.assign(attempt, { started: true, left: false, givenUp: null });
    const { ms, hinted, undone, retried, watched } = attempt;
    const { outcome, score } = attempt.play;
    const { moves } = current(history);
    const isFirstWin = outcome === 'won' && !before.win;
    const win = isFirstWin ? { at, score, moves, ms, hinted, undone, retried, counted: !watched } : null;
    attempt.bests = [...bestsAfterMove(attempt, win, progress)];
    if (win) Object.assign(attempt, { win, winnable: true });
  });
  const ending = saved.play.outcome === 'stuck' && endStreak(saved, progress, at);
  return [
    [{ ...(ending || newsOf(saved)), ...(!before.win && lineOf(saved, progress, at)) }],
    { ...before, history, play: saved.play },
  ];
}

/** A look at an old win is a detour too. From one detour to another, the game first interrupted still waits. */
function interruptedBy(attempt: Attempt, old: SavedAttempt | undefined): string | null {
  if (!old || !(wayOf(attempt).detour || attempt.win)) return null;
  const waiting = old.interrupted ?? (isUnfinished(old) ? old.id : null);
  return waiting === attempt.id ? null : waiting;
}

function open(
  { attempt: before, progress }: AttemptAndProgress,
  attempt: Attempt,
  givesUp: boolean,
  at: number,
): News[] {
  const old = progress.attempt[before.id];
  const saved = progress.attempt[attempt.id];
  const interrupted = interruptedBy(attempt, old);
  if (saved) {
    const opened = { openedAt: at, left: false, ...(saved !== old && { interrupted }) };
    return [restoreStreak(progress, before.id, saved.id, at), ...amend(progress, saved.id, opened)];
  }
  const { news = {}, givenUp = null } = givesUp ? giveUp(old ?? recordOf(before), progress, at) : {};
  const watched = isWatched(progress, attempt);
  const stamps = { dealtAt: at, openedAt: at, movedAt: at };
  return [news, newsOf(recordOf({ ...attempt, givenUp, interrupted, watched, ...stamps }))];
}

/** For a change that is no play. It does not bring back an attempt that an import or a reset has taken away. */
function amend(progress: Progress, id: string, facts: Partial<SavedAttempt>): News[] {
  const saved = progress.attempt[id];
  return saved ? [{ attempt: { [id]: { ...saved, ...facts } }, amends: true }] : [];
}

/** With all that it has earned, which the facts may raise. */
function restated(progress: Progress, id: string, facts: Partial<SavedAttempt>): News[] {
  const saved = progress.attempt[id] && { ...progress.attempt[id], ...facts };
  return saved
    ? [{ ...newsOf(saved), ...(progress.recent[id] && lineOf(saved, progress, saved.movedAt)) }]
    : [];
}

function decide(before: AttemptAndProgress, change: Change, { now, page }: Moment): Decision {
  const { attempt, progress } = before;
  const at = nextStamp(progress, Math.max(now, ('earliest' in change && change.earliest) || 0));
  const shown = (id: string, facts: Partial<Attempt>): Attempt =>
    id === attempt.id ? { ...attempt, ...facts } : attempt;
  switch (change.kind) {
    case 'play':
      return play(before, change.history, at, page);
    case 'open':
    case 'deal':
      return [open(before, change.attempt, change.kind === 'deal', at), change.attempt];
    case 'coach': {
      const { id = attempt.id } = change;
      const taskAt = Math.max(at, attempt.taskAt + 1);
      const facts = { ...change.facts, ...('task' in change.facts && { taskAt }) };
      return [restated(progress, id, facts), shown(id, facts)];
    }
    case 'watch': {
      const marks = { watched: Object.fromEntries(change.starts.map((start) => [cardsKey(start), at])) };
      const watched = isWatched(mergeProgress(progress, marks), attempt);
      return [[marks, ...amend(progress, attempt.id, { watched })], { ...attempt, watched }];
    }
    case 'learn': {
      const { id, facts } = change;
      return [restated(progress, id, facts).map((news) => ({ ...news, amends: true })), shown(id, facts)];
    }
    case 'send':
      return [newlySent(progress).flatMap((sent) => amend(progress, sent.id, sent)), attempt];
    case 'settings':
      return [[{ setting: choicesOf(change.change, progress, now) }], attempt];
    case 'records':
      return [[change.records], attempt];
    case 'clock':
      return [[], attempt];
  }
}

/** The attempt at the table as `progress` has it, which has the last word on its facts and its moves. */
export function asInProgress(attempt: Attempt, before: Progress, progress: Progress): Attempt {
  const saved = progress.attempt[attempt.id];
  return (saved && saved !== before.attempt[attempt.id] && restoreAttempt(saved, attempt)) || attempt;
}

export function reduce(
  before: AttemptAndProgress,
  change: Change,
  moment: Moment,
): AttemptAndProgress & { news: News[] } {
  const { ms } = moment;
  const readsClock = ms !== before.attempt.ms && change.kind !== 'learn';
  const clock = readsClock ? amend(before.progress, before.attempt.id, { ms }) : [];
  const timed = readsClock ? { ...before, attempt: { ...before.attempt, ms } } : before;
  const [made, attempt] = decide(timed, change, moment);
  const news = [...made, ...clock];
  const progress = mergeProgress(before.progress, ...news);
  return { attempt: asInProgress(attempt, before.progress, progress), progress, news };
}
