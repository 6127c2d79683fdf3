/** Finding the move: in a puzzle, and after going back, each try is judged and a wrong one taken back. */
import type { LosingMove } from '../../coach/review';
import { currentRun, seek } from '../../play/history';
import { wayOf } from '../../progress/ways';
import { undoTo } from '../game/moves';
import { notify } from '../page/notices';
import type { App, State } from '../state';
import { noteAid } from './facts';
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
  const hint = { kind: 'wrong', lost, steps, move: answered ? lost.remedy.move : null } as const;
  noteAid(app, 'back', { viewer: null, hint, event: { kind: 'hint' } });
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
  app.store.setState({ hint: null });
  notify(app, { code: finding?.kind === 'never' ? 'never-winnable' : 'loss-not-found' });
}

/** After a move was taken back. */
export function giveAnswer(app: App): void {
  const { hint } = app.store.getState();
  if (hint === 'wanted' || hint?.kind !== 'wrong') return;
  noteAid(app, 'answer', { hint: { ...hint, move: hint.lost.remedy.move }, event: { kind: 'hint' } });
}

async function judgeTry(app: App, { attempt }: State, from: number): Promise<void> {
  const { history } = attempt;
  const step = history.steps[from]!;
  const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const start = currentRun(seek(history, from));
  const finding = await app.solver.ask('losingMove', { start, moves: [step.move] });
  if (finding?.kind === 'move') await pause;
  const now = app.store.getState();
  if (now.attempt.history.steps[from] !== step || now.attempt.history.cursor <= from) return;
  if (finding?.kind === 'move') return takeBack(app, from, finding, { tried: true });
  if (finding?.kind !== 'alive') return;
  noteFound(app, attempt);
  if (now.attempt.history === history && !now.attempt.win && !now.hint)
    app.store.setState({ hint: { kind: 'right', move: null } });
}

export function followTries(app: App): void {
  function follow(state: State, before?: State): void {
    const { event, attempt } = state;
    if (event?.kind !== 'played' || event === before?.event) return;
    // Redo goes through, so that the game that was lost can still be had back.
    if (attempt.history.steps === before?.attempt.history.steps) return;
    const wasAsked = before?.hint !== 'wanted' && before?.hint?.kind === 'wrong';
    if (wasAsked || (wayOf(attempt).puzzle && event.from === 0)) void judgeTry(app, state, event.from);
  }
  app.store.subscribe(follow);
  follow(app.store.getState());
}
