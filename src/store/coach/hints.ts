/** Keeps the solver one step ahead of the player, and turns its answers into hints. */
import { hintFor } from '../../coach/hint';
import type { RunSolution } from '../../coach/solveRun';
import { movesForThreeStars } from '../../coach/stars';
import { hasChoices } from '../../engine/rules';
import { currentRun, seek, type History } from '../../play/history';
import { lengthOf, sameRunMove, type Run } from '../../play/run';
import { outcomeNow, type Attempt } from '../../progress/attempt';
import { liveRun, type App } from '../state';

/** `searched`: the solver has looked for a shorter line, as far as its limit allows. */
export type Known = RunSolution & { readonly searched?: boolean };

interface Asking {
  readonly run: Run;
  readonly topic: 'line' | 'shortLine';
  readonly cancel: AbortController;
  sent: boolean;
}

/** After this long a hint is given from what is known, if need be by a plain rule. */
const PATIENCE_MS = 3000;

const asking = new WeakMap<App, Asking>();

/** What follows from the position before: a line is kept while it is followed, and a loss stays a loss. */
function inherited(app: App, history: History): Known | undefined {
  const last = history.steps[history.cursor - 1];
  if (!last) return undefined;
  const earlier = seek(history, history.cursor - 1);
  const before = app.solutions.get(currentRun(earlier)) ?? (last.auto ? inherited(app, earlier) : undefined);
  if (!before || before.verdict === 'unwinnable') return before;
  const [next, ...moves] = before.moves;
  return next && sameRunMove(next, last.move) ? { ...before, moves } : undefined;
}

function knownOf(app: App, attempt: Attempt): Known | undefined {
  const outcome = outcomeNow(attempt);
  if (outcome !== 'playing')
    return { verdict: outcome === 'won' ? 'winnable' : 'unwinnable', moves: [], shortest: true };
  return app.solutions.get(currentRun(attempt.history)) ?? inherited(app, attempt.history);
}

/** A quick line may be a whole pass too long. It will do if it ends within a tenth of par, or par has no proof. */
function isShortEnough({ verdict, moves, shortest, searched }: Known, { par, history }: Attempt): boolean {
  if (verdict !== 'winnable' || shortest || searched) return true;
  const made = currentRun(history).position.moves;
  return !!par && (!par.proved || made + lengthOf(moves) <= movesForThreeStars(par));
}

function showHint(app: App): void {
  const run = liveRun(app.store.getState());
  app.store.setState({ hint: hintFor(run, app.solutions.get(run) ?? null), event: { kind: 'hint' } });
}

async function send(app: App, question: Asking): Promise<void> {
  const { run, topic, cancel } = question;
  if (question.sent) return;
  question.sent = true;
  const solution = await app.solver.ask(topic, run, cancel.signal);
  if (cancel.signal.aborted) return;
  asking.delete(app);
  if (solution) {
    app.solutions.set(run, { ...solution, searched: topic === 'shortLine' });
    return solveLive(app);
  }
  // The worker failed. That is not kept, so the next hint asks again.
  app.store.setState(({ verdict }) => ({ verdict: verdict ?? 'unknown' }));
  if (app.store.getState().hint === 'wanted') showHint(app);
}

/** Brings the verdict and a wanted hint up to date, and asks for what they still lack. */
export function solveLive(app: App): void {
  const { attempt, hint } = app.store.getState();
  const run = currentRun(attempt.history);
  const known = knownOf(app, attempt);
  const isEnough = known
    ? hint !== 'wanted' || isShortEnough(known, attempt)
    : !hasChoices(run.position.rules);
  if (isEnough || asking.get(app)?.run !== run) {
    asking.get(app)?.cancel.abort();
    asking.delete(app);
  }
  if (known) {
    app.solutions.set(run, known);
    app.store.setState({ verdict: known.verdict });
  }
  if (isEnough) {
    if (hint === 'wanted' || hint?.kind === 'guess') showHint(app);
    return;
  }
  const topic = known ? 'shortLine' : 'line';
  const question = asking.get(app) ?? { run, topic, cancel: new AbortController(), sent: false };
  asking.set(app, question);
  if (hint === 'wanted') void send(app, question);
  else app.platform.afterPaint(() => void send(app, question));
}

export function giveHint(app: App): void {
  const run = liveRun(app.store.getState());
  solveLive(app);
  setTimeout(() => {
    const state = app.store.getState();
    if (state.hint === 'wanted' && liveRun(state) === run) showHint(app);
  }, PATIENCE_MS);
}
