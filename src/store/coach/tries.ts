/** Finding the move: in a puzzle, and after going back, each try is judged and a wrong one taken back. */
import type { LosingMove } from '../../coach/review';
import { wayOf } from '../../progress/ways';
import { undoTo } from '../game/moves';
import { notify } from '../page/notices';
import { NO_COACHING, isCoaching, liveRun, type App, type State } from '../state';
import { noteCoached } from './facts';
import { judgeLoss, playedIn } from './losses';
import { noteFound } from './puzzles';

/** A wrong move is seen to be made before it is taken back. */
const PAUSE_MS = 500;

/** By ordinary undo, to the position after `cursor` moves, where `lost` was played. */
export function takeBack(
  app: App,
  cursor: number,
  lost: LosingMove,
  { answered = false, tried = false } = {},
): void {
  const steps = tried ? null : app.store.getState().attempt.history.cursor - cursor;
  undoTo(app, cursor);
  const trial = { kind: 'wrong', lost, steps, answered } as const;
  const hinted = tried && cursor === 0 && !!wayOf(app.store.getState().attempt).puzzle;
  noteCoached(
    app,
    { retried: true, hinted },
    { ...NO_COACHING, trial, viewer: null, event: { kind: 'hint' } },
  );
}

export async function goBack(app: App): Promise<void> {
  const { attempt, goingBack } = app.store.getState();
  if (goingBack) return;
  app.store.setState({ goingBack: true });
  void judgeLoss(app, attempt);
  const finding = await app.solver.ask('losingMove', playedIn(attempt));
  app.store.setState({ goingBack: false });
  if (app.store.getState().attempt.history !== attempt.history) return;
  if (finding?.kind === 'move') return takeBack(app, finding.index, finding);
  app.store.setState(NO_COACHING);
  notify(app, { code: finding?.kind === 'never' ? 'never-winnable' : 'loss-not-found' });
}

/** After a move was taken back. */
export function giveAnswer(app: App): void {
  const { trial } = app.store.getState();
  if (trial?.kind === 'wrong')
    noteCoached(app, { hinted: true }, { trial: { ...trial, answered: true }, event: { kind: 'hint' } });
}

/** After a move, if it was a puzzle's first or a better one had been asked for. */
export async function judgeTry(app: App, before: State): Promise<void> {
  const { attempt } = app.store.getState();
  const from = before.attempt.history.cursor;
  if (before.trial?.kind !== 'wrong' && !(wayOf(attempt).puzzle && from === 0)) return;
  const step = attempt.history.steps[from]!;
  const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const finding = await app.solver.ask('losingMove', { start: liveRun(before), moves: [step.move] });
  if (finding?.kind === 'move') await pause;
  const now = app.store.getState();
  if (now.attempt.history.steps[from] !== step || now.attempt.history.cursor <= from) return;
  if (finding?.kind === 'move') return takeBack(app, from, finding, { tried: true });
  if (finding?.kind !== 'alive') return;
  noteFound(app, attempt);
  if (now.attempt.history === attempt.history && !now.attempt.win && !isCoaching(now))
    app.store.setState({ trial: { kind: 'right' } });
}
