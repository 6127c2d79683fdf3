/** Finding the move: in a puzzle, and after going back, each try is judged and a wrong one taken back. */
import type { LosingMove } from '../../coach/review';
import type { Answer } from '../../coach/worker/questions';
import { currentRun, seek, undo, type Step } from '../../play/history';
import { canPlay, type Run, type RunMove } from '../../play/run';
import { formatRunMove, parseRunMove, placeKey, taskNow, type Attempt } from '../../progress/attempt';
import { wayOf } from '../../progress/ways';
import { undoTo } from '../game/moves';
import { NO_COACHING, isCoaching, liveRun, type App, type Told } from '../state';
import { explainDrill, solveDrill } from './drills';
import { noteAid, noteAidTo, noteCoached } from './facts';

const PAUSE_MS = 500;

/** A move is seen to be made before the cards come back. */
export const afterSeeing = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

const judgedRight = new WeakSet<Step>();

/** In a guided stage it is the guide's word that counts, so that the answer keeps to its lesson. */
function tryOut(
  { store, solver }: App,
  start: Run,
  move: RunMove,
): Promise<Answer<'guide' | 'losingMove'> | null> {
  const [idea, played] = [wayOf(store.getState().attempt).guided, { start, moves: [move] }];
  return idea ? solver.ask('guide', { ...played, idea }) : solver.ask('losingMove', played);
}

function setTask(app: App, lost: LosingMove, told: Told): void {
  const task = {
    place: placeKey(app.store.getState().attempt.history),
    move: formatRunMove(lost.move),
    answered: told === 'answer',
  };
  const trial = { kind: 'wrong', lost, told } as const;
  noteCoached(app, { task, retried: true }, { ...NO_COACHING, trial, viewer: null, event: { kind: 'hint' } });
}

/** By ordinary undo, to the position after `cursor` moves, where `lost` was played. */
export function takeBack(app: App, cursor: number, lost: LosingMove, told: Told): void {
  undoTo(app, cursor);
  setTask(app, lost, told);
}

/** After a move was taken back. */
export function giveAnswer(app: App): void {
  const { trial, attempt } = app.store.getState();
  if (trial?.kind !== 'wrong') return;
  if (!wayOf(attempt).guided) noteAid(app);
  setTask(app, trial.lost, 'answer');
}

/** The move that was made after `from` others. */
async function judge(app: App, from: number): Promise<void> {
  const { attempt } = app.store.getState();
  const { puzzle, drill, guided } = wayOf(attempt);
  if (drill && attempt.win) return solveDrill(app);
  const step = attempt.history.steps[from]!;
  if (judgedRight.has(step)) return;
  const pause = afterSeeing();
  const earlier = seek(attempt.history, from);
  const finding = await tryOut(app, currentRun(earlier), step.move);
  // A puzzle's first move is its whole question, so a wrong one counts however soon it is undone.
  if (finding?.kind === 'move' && puzzle && !drill && from === 0) noteAidTo(app, attempt.id);
  if (finding?.kind === 'move' || drill) await pause;
  const now = app.store.getState();
  const { steps, cursor } = now.attempt.history;
  if (steps[from] !== step || cursor <= from) return;
  if (finding?.kind === 'move') return takeBack(app, from, finding, 'reason');
  if (finding?.kind !== 'alive') return;
  if (drill) return solveDrill(app);
  judgedRight.add(step);
  if (now.attempt.task?.place === placeKey(earlier)) noteCoached(app, { task: null });
  // The guide keeps its praise for a move that shows the idea.
  const isNews = !guided && steps.slice(from + 1, cursor).every(({ auto }) => auto);
  if (isNews && !now.attempt.win && !isCoaching(now)) app.store.setState({ trial: { kind: 'right' } });
}

/** The move that was made from `before`, if it was a puzzle's first or a better one had been asked for. */
export function judgeTry(app: App, before: Attempt): void {
  const { cursor } = before.history;
  if (taskNow(before) || (wayOf(before).puzzle && cursor === 0)) void judge(app, cursor);
}

/** A puzzle's first move may have been redone, and a page may have closed on a try that was not yet judged. */
export function judgeStanding(app: App, wasOpened: boolean): void {
  const { attempt } = app.store.getState();
  const { history, solved, win } = attempt;
  if (solved || win || history.cursor === 0) return;
  if (wayOf(attempt).puzzle) void judge(app, 0);
  if (wasOpened && attempt.task && placeKey(undo(history)) === attempt.task.place)
    void judge(app, undo(history).cursor);
}

/** Takes up whatever was being asked or explained at the live position. */
export async function resumeTask(app: App): Promise<void> {
  const state = app.store.getState();
  if (state.attempt.solved) return explainDrill(app);
  // A move that has just been taken back has its trial already.
  const task = isCoaching(state) ? null : taskNow(state.attempt);
  const [start, move] = [liveRun(state), task && parseRunMove(task.move)];
  if (!task || !move || !canPlay(start, move)) return;
  const lost = await tryOut(app, start, move);
  const now = app.store.getState();
  if (lost?.kind === 'move' && liveRun(now) === start && !isCoaching(now))
    app.store.setState({ trial: { kind: 'wrong', lost, told: task.answered ? 'answer' : 'move' } });
}
