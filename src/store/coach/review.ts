/** The review, and the way back to the last winnable position. */
import type { Finding, LosingMove } from '../../coach/review';
import { isWon } from '../../engine/outcome';
import { current, push, seek, type History } from '../../play/history';
import { learnFromLoss, playedOf } from './dealFacts';
import { noteAid } from './facts';
import { notify } from '../page/notices';
import { setOverlay } from '../update';
import { undoTo } from '../game/moves';
import { keepLoss } from './puzzles';
import { type App, type Viewer } from '../state';
import { changeViewer } from './viewer';

/** Being shown a winning move is a hint, wherever it is shown. */
function returnTo(app: App, { index, move, better }: LosingMove): void {
  const steps = app.store.getState().attempt.history.cursor - index;
  undoTo(app, index);
  const hint = { kind: 'way-back', move: better[0]!, blamed: move, steps } as const;
  noteAid(app, 'back', { viewer: null, hint, event: { kind: 'hint' } });
}

export async function goBack(app: App): Promise<void> {
  const { attempt, goingBack } = app.store.getState();
  if (goingBack) return;
  const { history } = attempt;
  app.store.setState({ goingBack: true });
  void learnFromLoss(app, attempt);
  const finding = await app.solver.ask('losingMove', playedOf(history));
  app.store.setState({ goingBack: false });
  if (app.store.getState().attempt.history !== history) return;
  if (finding?.kind === 'move') return returnTo(app, finding);
  app.store.setState({ hint: null });
  notify(app, { code: finding?.kind === 'never' ? 'never-winnable' : 'loss-not-found' });
}

export async function openReview(app: App): Promise<void> {
  const { attempt } = app.store.getState();
  const live = attempt.history;
  const played: History = { ...live, steps: live.steps.slice(0, live.cursor) };
  const viewer = { played, history: played, finding: null, complete: false };
  setOverlay(app, { viewer, dialog: null, selected: null, hint: null });

  const cancel = new AbortController();
  const stop = app.store.subscribe((state) => state.viewer?.played !== played && cancel.abort());
  function show(finding: NonNullable<Viewer['finding']>, complete = false): void {
    if (cancel.signal.aborted) return;
    // A player who has begun to step through the moves is left where they are.
    const untouched = app.store.getState().viewer!.history === played;
    const cursor = finding.kind === 'move' ? finding.index : finding.kind === 'never' ? 0 : played.cursor;
    changeViewer(app, { finding, complete, ...(untouched && { history: seek(played, cursor) }) });
    if (finding.kind === 'move') noteAid(app, 'answer');
  }

  const unknown: Finding = { kind: 'unknown' };
  if (isWon(current(played))) {
    const par = await app.solver.ask('par', played.start.position, cancel.signal);
    show(par?.verdict === 'winnable' ? { kind: 'par', par } : unknown, true);
  } else {
    const subject = playedOf(played);
    const finding = await app.solver.ask('review', subject, cancel.signal, show);
    if (finding?.kind === 'move' && finding.luck?.avoidable)
      keepLoss(app, attempt.game, current(seek(played, finding.index)));
    show(finding ?? app.store.getState().viewer?.finding ?? unknown, true);
  }
  stop();
}

/** Swaps the moves that followed the loss for the best line from there, and back. */
export function toggleBestLine(app: App): void {
  const { played, history, finding } = app.store.getState().viewer!;
  if ((finding?.kind !== 'move' && finding?.kind !== 'never') || finding.reason.kind !== 'stuck') return;
  const [before, lost] = finding.kind === 'move' ? [finding.index, finding.index + 1] : [0, 0];
  const best = finding.reason.line.reduce((line, move) => push(line, move), seek(played, lost));
  changeViewer(app, { history: history.steps === played.steps ? best : seek(played, before) });
}

export function playOn(app: App): void {
  const finding = app.store.getState().viewer?.finding;
  if (finding?.kind === 'move') returnTo(app, finding);
}
