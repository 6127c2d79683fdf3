/** Keeps the solver one step ahead of the player. */
import { sameMove } from '../engine/moves';
import { outcomeOf } from '../engine/outcome';
import type { Position } from '../engine/position';
import { hasChoices } from '../engine/rules';
import { current, seek, type History } from '../progress/history';
import type { Solution } from '../solver/solve';
import { followDeals } from './dealFacts';
import { noteHint } from './facts';
import { withLate } from './late';
import { livePosition, type App } from './state';

const LOST: Solution = { verdict: 'unwinnable', moves: [] };
/** After this long a plain hint stands in, until the solver answers. */
const PATIENCE_MS = 3000;

const loadAdvice = (): Promise<typeof import('./advice')> => import('./advice');
const asking = new WeakMap<App, { readonly position: Position; readonly cancel: AbortController }>();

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

const showHint = (app: App): Promise<void> => withLate(app, loadAdvice, (advice) => advice.showHint(app));

/** `solution` is null if the worker failed. That is not kept, so the next hint asks again. */
function learn(app: App, position: Position, solution: Solution | null): void {
  if (solution) app.solutions.set(position, solution);
  const state = app.store.getState();
  if (livePosition(state) !== position) return;
  app.store.setState({ verdict: solution?.verdict ?? 'unknown' });
  if (state.hint === 'wanted' || (state.hint?.kind === 'guess' && solution)) void showHint(app);
}

function solveLive(app: App): void {
  const { history } = app.store.getState().attempt;
  const position = current(history);
  if (asking.get(app)?.position === position) return;
  asking.get(app)?.cancel.abort();
  asking.delete(app);
  const known =
    app.solutions.get(position) ?? (outcomeOf(position) === 'stuck' ? LOST : inherited(app, history));
  if (known) return learn(app, position, known);
  if (!hasChoices(position.rules)) return;
  const cancel = new AbortController();
  asking.set(app, { position, cancel });
  app.platform.afterPaint(() => {
    void app.solver.ask('line', position, cancel.signal).then((solution) => {
      if (cancel.signal.aborted) return;
      asking.delete(app);
      learn(app, position, solution);
    });
  });
}

export function startCoach(app: App): void {
  app.store.subscribe((state, before) => livePosition(state) !== livePosition(before) && solveLive(app));
  solveLive(app);
  followDeals(app);
  void app.platform.load(loadAdvice).catch(() => undefined);
}

export function askHint(app: App): void {
  const state = app.store.getState();
  const position = livePosition(state);
  if (outcomeOf(position) !== 'playing') return;
  noteHint(app, { selected: null, hint: 'wanted' });
  if (!hasChoices(position.rules)) return void showHint(app);
  solveLive(app);
  setTimeout(() => {
    const later = app.store.getState();
    if (later.hint === 'wanted' && livePosition(later) === position) void showHint(app);
  }, PATIENCE_MS);
}

/** Back to the last winnable position, by ordinary undo. */
export const goBack = (app: App): Promise<void> => withLate(app, loadAdvice, (advice) => advice.goBack(app));

export const openReview = (app: App): Promise<void> =>
  withLate(app, loadAdvice, (advice) => advice.openReview(app));
