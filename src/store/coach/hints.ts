/** Keeps the solver one step ahead of the player, and turns its answers into hints. */
import { hintFor } from '../../coach/hint';
import { sameMove } from '../../engine/moves';
import { outcomeOf } from '../../engine/outcome';
import type { Position } from '../../engine/position';
import { hasChoices } from '../../engine/rules';
import { current, seek, type History } from '../../play/history';
import { outcomeNow } from '../../progress/attempt';
import type { Solution } from '../../solver/solve';
import { followDeals } from './dealFacts';
import { noteAid } from './facts';
import { livePosition, type App } from '../state';

const LOST: Solution = { verdict: 'unwinnable', moves: [] };
/** After this long a plain hint stands in, until the solver answers. */
const PATIENCE_MS = 3000;

const asking = new WeakMap<App, { readonly position: Position; readonly cancel: AbortController }>();

/** What follows from the position before: a line is kept while it is followed, and a loss stays a loss. */
function inherited(app: App, history: History): Solution | undefined {
  const last = history.steps[history.cursor - 1];
  if (!last || last.move.kind === 'next') return undefined;
  const earlier = seek(history, history.cursor - 1);
  const before = app.solutions.get(current(earlier)) ?? (last.auto ? inherited(app, earlier) : undefined);
  if (before?.verdict === 'unwinnable') return before;
  const [next, ...moves] = before?.moves ?? [];
  return next && sameMove(next, last.move) ? { verdict: 'winnable', moves } : undefined;
}

function showHint(app: App): void {
  const position = livePosition(app.store.getState());
  const hint = hintFor(position, app.solutions.get(position) ?? null);
  app.store.setState({ hint, event: { kind: 'hint' } });
}

/** `solution` is null if the worker failed. That is not kept, so the next hint asks again. */
function learn(app: App, position: Position, solution: Solution | null): void {
  if (solution) app.solutions.set(position, solution);
  const state = app.store.getState();
  if (livePosition(state) !== position) return;
  app.store.setState({ verdict: solution?.verdict ?? 'unknown' });
  if (state.hint === 'wanted' || (state.hint?.kind === 'guess' && solution)) showHint(app);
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
}

export function askHint(app: App): void {
  if (outcomeNow(app.store.getState().attempt) !== 'playing') return;
  noteAid(app, 'hint', { selected: null, hint: 'wanted' });
  const position = livePosition(app.store.getState());
  function answerPlainly(): void {
    const state = app.store.getState();
    if (state.hint === 'wanted' && livePosition(state) === position) showHint(app);
  }
  if (!hasChoices(position.rules)) return answerPlainly();
  solveLive(app);
  setTimeout(answerPlainly, PATIENCE_MS);
}
