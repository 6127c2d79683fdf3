/** Keeps the solver one step ahead of the player, and turns its answers into hints. */
import { hasChoices } from '../engine/rules';
import { sameMove } from '../engine/moves';
import { outcomeOf } from '../engine/outcome';
import type { Position } from '../engine/position';
import type { Attempt } from '../progress/attempt';
import { simpleHint, winningHint, type Hint } from '../text/hintText';
import { current, playedMoves, seek, type History } from '../progress/history';
import type { Solution } from '../solver/solve';
import { notify } from './notices';
import { undoTo } from './play';
import { noteDeal, noteHint } from './facts';
import { livePosition, type App } from './state';
import { findNextDeal } from './deals';

const NOT_SURE: Solution = { verdict: 'unknown', moves: [] };
const LOST: Solution = { verdict: 'unwinnable', moves: [] };
/** After this long the simple hint stands in, until the solver answers. */
const PATIENCE_MS = 3000;

export const NEVER_WINNABLE = 'This deal could never be won.';

/** What follows from the position before: a line is kept while it is followed, and a loss stays a loss. */
function inherited(app: App, history: History): Solution | undefined {
  const last = history.steps[history.cursor - 1];
  if (!last) return undefined;
  const earlier = seek(history, history.cursor - 1);
  const before = app.solutions.get(current(earlier)) ?? (last.auto ? inherited(app, earlier) : undefined);
  if (before?.verdict === 'unwinnable') return before;
  const [next, ...moves] = before?.moves ?? [];
  return next && sameMove(next, last.move) ? { verdict: 'winnable', moves } : undefined;
}

function hintFrom(position: Position, { verdict, moves }: Solution): Hint {
  if (!hasChoices(position.rules)) return simpleHint(position);
  if (verdict === 'winnable') return winningHint(position, moves);
  const { move, text } = simpleHint(position);
  if (!move) return { move, text };
  return {
    move,
    text: `${verdict === 'unwinnable' ? 'This game cannot be won from here.' : 'Not sure that this wins.'} ${text}`,
  };
}

function showHint(app: App, solution: Solution): void {
  const hint = hintFrom(livePosition(app.store.getState()), solution);
  app.store.setState({ hint, event: { kind: 'hint' } });
}

function learn(app: App, position: Position, solution: Solution | null): void {
  if (solution) app.solutions.set(position, solution);
  const state = app.store.getState();
  if (livePosition(state) !== position) return;
  app.store.setState({ verdict: (solution ?? NOT_SURE).verdict });
  if (state.hint === 'wanted' || (state.hint && solution)) showHint(app, solution ?? NOT_SURE);
}

/** Whether the deal itself can be won, for the statistics and the review. */
async function judgeDeal(app: App, { id, history }: Attempt): Promise<void> {
  const verdict = await app.solver.ask('verdict', history.start);
  if (verdict && verdict !== 'unknown') noteDeal(app, id, { winnable: verdict === 'winnable' });
}

export function startCoach(app: App): void {
  let asking = new AbortController();
  let position: Position | undefined;
  let id: string | undefined;

  function follow(): void {
    const { attempt } = app.store.getState();
    const now = current(attempt.history);
    if (now === position) return;
    position = now;
    asking.abort();
    asking = new AbortController();
    const known =
      app.solutions.get(now) ?? (outcomeOf(now) === 'stuck' ? LOST : inherited(app, attempt.history));
    if (known) learn(app, now, known);
    else if (hasChoices(now.rules)) {
      const { signal } = asking;
      app.platform.afterPaint(() => {
        void app.solver
          .ask('line', now, signal)
          .then((solution) => signal.aborted || learn(app, now, solution));
      });
    }
    if (attempt.id === id) return;
    id = attempt.id;
    if (attempt.winnable === null) void judgeDeal(app, attempt);
    void findNextDeal(app, attempt.game);
  }

  app.store.subscribe(follow);
  follow();
}

export function askHint(app: App): void {
  const state = app.store.getState();
  const position = livePosition(state);
  if (outcomeOf(position) !== 'playing') return;
  noteHint(app, { selected: null });
  if (state.verdict !== null || !hasChoices(position.rules))
    return showHint(app, app.solutions.get(position) ?? NOT_SURE);
  app.store.setState({ hint: 'wanted' });
  setTimeout(() => {
    const later = app.store.getState();
    if (later.hint === 'wanted' && livePosition(later) === position) showHint(app, NOT_SURE);
  }, PATIENCE_MS);
}

/** Back to the last winnable position, by ordinary undo. */
export async function goBack(app: App): Promise<void> {
  const { history } = app.store.getState().attempt;
  const point = await app.solver.ask('turningPoint', { start: history.start, moves: playedMoves(history) });
  if (app.store.getState().attempt.history !== history) return;
  if (point?.kind === 'move') return undoTo(app, point.index);
  app.store.setState({ hint: null });
  notify(app, {
    text: point?.kind === 'never' ? NEVER_WINNABLE : 'Not sure where this game was lost. Undo still works.',
  });
}
