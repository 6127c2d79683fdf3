/** Finding the move: in a puzzle, and after going back, each try is judged and a wrong one taken back. */
import type { LosingMove } from '../../coach/review';
import { currentRun, seek, type Step } from '../../play/history';
import { canPlay } from '../../play/run';
import { formatRunMove, parseRunMove, placeKey, taskNow } from '../../progress/attempt';
import type { Task } from '../../progress/savedAttempt';
import { wayOf } from '../../progress/ways';
import { undoTo } from '../game/moves';
import { NO_COACHING, isCoaching, liveRun, type App, type State } from '../state';
import { explainDrill, solveDrill } from './drills';
import { noteAid, noteCoached } from './facts';

/** A move is seen to be made before the cards come back. */
const PAUSE_MS = 500;

const judgedRight = new WeakSet<Step>();

function setTask(app: App, lost: LosingMove, told: Task['told']): void {
  const task = {
    place: placeKey(app.store.getState().attempt.history),
    move: formatRunMove(lost.move),
    told,
  };
  const trial = { kind: 'wrong', lost, told } as const;
  noteCoached(app, { task, retried: true }, { ...NO_COACHING, trial, viewer: null, event: { kind: 'hint' } });
}

/** By ordinary undo, to the position after `cursor` moves, where `lost` was played. */
export function takeBack(app: App, cursor: number, lost: LosingMove, told: Task['told']): void {
  undoTo(app, cursor);
  setTask(app, lost, told);
}

/** After a move was taken back. */
export function giveAnswer(app: App): void {
  const { trial } = app.store.getState();
  if (trial?.kind !== 'wrong') return;
  noteAid(app);
  setTask(app, trial.lost, 'answer');
}

/** The move that was made after `from` others. */
async function judge(app: App, from: number): Promise<void> {
  const { attempt } = app.store.getState();
  const { puzzle, drill } = wayOf(attempt);
  const step = attempt.history.steps[from]!;
  if (judgedRight.has(step)) return;
  const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const earlier = seek(attempt.history, from);
  const finding = await app.solver.ask('losingMove', { start: currentRun(earlier), moves: [step.move] });
  if (finding?.kind === 'move' || drill) await pause;
  const now = app.store.getState();
  if (now.attempt.history.steps[from] !== step || now.attempt.history.cursor <= from) return;
  if (finding?.kind === 'move') {
    // A puzzle's first move is its whole question. A drill is free.
    if (puzzle && !drill && from === 0) noteAid(app);
    return takeBack(app, from, finding, 'reason');
  }
  if (finding?.kind !== 'alive') return;
  if (drill) return solveDrill(app);
  judgedRight.add(step);
  const isNews = now.attempt.history.steps
    .slice(from + 1, now.attempt.history.cursor)
    .every(({ auto }) => auto);
  if (now.attempt.task?.place === placeKey(earlier)) noteCoached(app, { task: null });
  if (isNews && !now.attempt.win && !isCoaching(now)) app.store.setState({ trial: { kind: 'right' } });
}

/** After a move, if it was a puzzle's first or a better one had been asked for. */
export function judgeTry(app: App, { attempt }: State): void {
  const { cursor } = attempt.history;
  if (taskNow(attempt) || (wayOf(attempt).puzzle && cursor === 0)) void judge(app, cursor);
}

/** When the player comes to a position by no move, as after a reload: takes up whatever was being asked there. */
export async function resumeTask(app: App): Promise<void> {
  const state = app.store.getState();
  const { attempt } = state;
  if (attempt.solved) return explainDrill(app);
  const task = taskNow(attempt);
  if (!task)
    return wayOf(attempt).puzzle && attempt.history.cursor > 0 && !attempt.win ? judge(app, 0) : undefined;
  const [start, move] = [liveRun(state), parseRunMove(task.move)];
  if (!move || !canPlay(start, move)) return;
  const lost = await app.solver.ask('losingMove', { start, moves: [move] });
  const now = app.store.getState();
  if (lost?.kind === 'move' && liveRun(now) === start && !isCoaching(now))
    app.store.setState({ trial: { kind: 'wrong', lost, told: task.told } });
}
