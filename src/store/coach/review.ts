/** The review of a game: stepping through it on the table, and what it offers. */
import type { Finding } from '../../coach/review';
import { hasChoices } from '../../engine/rules';
import { seek, type History } from '../../play/history';
import { outcomeNow } from '../../progress/attempt';
import type { Verdict } from '../../solver/solve';
import { NO_COACHING, type App, type State, type Viewer } from '../state';
import { setOverlay } from '../update';
import { askPar } from './dealFacts';
import { judgeLoss, keepLoss, playedIn } from './losses';
import { resumeTask, takeBack } from './tries';

export const canReview = ({ attempt }: State): boolean =>
  hasChoices(attempt.game.rules) && attempt.history.cursor > 0 && !attempt.solved;

function changeViewer(app: App, patch: Partial<Viewer>): void {
  app.store.setState(({ viewer }) => ({ viewer: viewer && { ...viewer, ...patch } }));
}

type Find = (signal: AbortSignal, report: (soFar: Finding) => void) => Promise<Viewer['finding']>;

/** Shows a game, and then what the solver finds in it. */
export async function openViewer(
  app: App,
  game: Pick<Viewer, 'history' | 'rival'>,
  find: Find,
): Promise<void> {
  const played = game.history;
  const viewer = { ...game, finding: null, complete: false };
  setOverlay(app, { ...NO_COACHING, viewer, dialog: null, selected: null });

  const cancel = new AbortController();
  const stop = app.store.subscribe((state) => state.viewer?.history.steps !== played.steps && cancel.abort());
  function show(found: Viewer['finding'], complete = false): void {
    if (cancel.signal.aborted) return;
    const { finding: soFar, history } = app.store.getState().viewer!;
    const finding = found ?? soFar ?? { kind: 'unknown' };
    const cursor = finding.kind === 'move' ? finding.index : finding.kind === 'never' ? 0 : played.cursor;
    // A player who has begun to step through the moves is left where they are.
    changeViewer(app, { finding, complete, ...(history === played && { history: seek(played, cursor) }) });
  }
  show(await find(cancel.signal, show), true);
  stop();
}

export function openReview(app: App): Promise<void> {
  const { attempt } = app.store.getState();
  const history: History = {
    ...attempt.history,
    steps: attempt.history.steps.slice(0, attempt.history.cursor),
  };
  return openViewer(app, { history }, async (signal, report) => {
    if (outcomeNow(attempt) === 'won') {
      const par = attempt.par ?? (await askPar(app, attempt, signal));
      return par && { kind: 'par', par };
    }
    const finding = await app.solver.ask('review', playedIn(attempt), signal, report);
    keepLoss(app, attempt, finding);
    return finding;
  });
}

export function closeViewer(app: App): void {
  setOverlay(app, { viewer: null });
  void resumeTask(app);
}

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

/** Back to before the losing move, to look for a better one. */
export function playOn(app: App): void {
  const { viewer, attempt } = app.store.getState();
  if (viewer?.finding?.kind !== 'move') return;
  if (!viewer.complete) void judgeLoss(app, attempt);
  takeBack(app, viewer.finding.index, viewer.finding, 'move');
}
