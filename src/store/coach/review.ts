/** The review of a game: stepping through it on the table, and what it offers. */
import type { Finding } from '../../coach/review';
import { warningFor } from '../../coach/warning';
import { push, seek, type History } from '../../play/history';
import { outcomeNow } from '../../progress/attempt';
import { habitLately } from '../../progress/records/losses';
import type { Verdict } from '../../solver/solve';
import { NO_COACHING, type App, type State, type Viewer } from '../state';
import { addRecords, setOverlay } from '../update';
import { askPar } from './dealFacts';
import { noteCoached } from './facts';
import { judgeLoss, keepLoss, playedIn, showsHabits } from './losses';
import { takeBack } from './tries';

const OFFER = 'warningsOffered';

/** Once, when a habit repeats, and only after a move that a warning would have stopped. */
function offersWarnings({ attempt, progress, settings }: State, finding: Viewer['finding']): boolean {
  if (finding?.kind !== 'move' || !finding.habit || finding.move.kind === 'next') return false;
  if (settings.warnings || progress.learnt[OFFER] || !showsHabits(attempt)) return false;
  return habitLately(progress, finding.habit).count > 1 && !!warningFor(finding.run, finding.move);
}

function changeViewer(app: App, patch: Partial<Viewer>): void {
  app.store.setState(({ viewer }) => ({ viewer: viewer && { ...viewer, ...patch } }));
}

export async function openReview(app: App): Promise<void> {
  const { attempt } = app.store.getState();
  const live = attempt.history;
  const played: History = { ...live, steps: live.steps.slice(0, live.cursor) };
  const viewer = {
    played,
    history: played,
    finding: null,
    complete: false,
    answered: false,
    offersWarnings: false,
  };
  setOverlay(app, { ...NO_COACHING, viewer, dialog: null, selected: null });

  const cancel = new AbortController();
  const stop = app.store.subscribe((state) => state.viewer?.played !== played && cancel.abort());
  function show(found: Viewer['finding'], complete = false): void {
    if (cancel.signal.aborted) return;
    const state = app.store.getState();
    const finding = found ?? state.viewer!.finding ?? { kind: 'unknown' };
    // A player who has begun to step through the moves is left where they are.
    const untouched = state.viewer!.history === played;
    const cursor = finding.kind === 'move' ? finding.index : finding.kind === 'never' ? 0 : played.cursor;
    const offers = offersWarnings(state, finding);
    changeViewer(app, {
      finding,
      complete,
      offersWarnings: offers,
      ...(untouched && { history: seek(played, cursor) }),
    });
    if (offers) addRecords(app, { learnt: { [OFFER]: 1 } });
  }

  if (outcomeNow(attempt) === 'won') {
    const par = attempt.par ?? (await askPar(app, attempt, cancel.signal));
    show(par && { kind: 'par', par }, true);
  } else {
    const finding: Finding | null = await app.solver.ask('review', playedIn(attempt), cancel.signal, show);
    keepLoss(app, attempt, finding);
    show(finding, true);
  }
  stop();
}

export const closeViewer = (app: App): void => setOverlay(app, { viewer: null });

/** Shows the position after `cursor` moves. */
export function showMove(app: App, cursor: number): void {
  const { viewer } = app.store.getState();
  if (viewer) changeViewer(app, { history: seek(viewer.history, cursor) });
}

export const stepViewer = (app: App, by: number): void =>
  showMove(app, (app.store.getState().viewer?.history.cursor ?? 0) + by);

/** Of the position on the table, which in a review is not the live one. Null until it is known. */
export function shownVerdict(state: State): Verdict | null {
  if (!state.viewer) return state.verdict;
  const { finding, history } = state.viewer;
  if (!finding) return null;
  if (finding.kind === 'move') return history.cursor <= finding.index ? 'winnable' : 'unwinnable';
  return ({ never: 'unwinnable', unknown: 'unknown', alive: 'winnable', par: 'winnable' } as const)[
    finding.kind
  ];
}

export function showAnswer(app: App): void {
  const { viewer } = app.store.getState();
  if (viewer?.finding?.kind !== 'move') return;
  const history = seek(viewer.played, viewer.finding.index);
  noteCoached(app, { hinted: true }, { viewer: { ...viewer, history, answered: true } });
}

/** Swaps the moves that followed the loss for the best line from there, and back. */
export function toggleBestLine(app: App): void {
  const { played, history, finding } = app.store.getState().viewer!;
  if ((finding?.kind !== 'move' && finding?.kind !== 'never') || finding.reason.kind !== 'stuck') return;
  const [before, lost] = finding.kind === 'move' ? [finding.index, finding.index + 1] : [0, 0];
  const best = finding.reason.line.reduce((line, move) => push(line, move), seek(played, lost));
  changeViewer(app, { history: history.steps === played.steps ? best : seek(played, before) });
}

/** Back to before the losing move, to look for a better one or to play the answer. */
export function playOn(app: App): void {
  const { viewer, attempt } = app.store.getState();
  if (viewer?.finding?.kind !== 'move') return;
  if (!viewer.complete) void judgeLoss(app, attempt);
  takeBack(app, viewer.finding.index, viewer.finding, viewer);
}
