/** Keeps the solver one step ahead of the player, and turns its answers into hints. */
import { hintFor } from '../../coach/hint';
import type { RunSolution } from '../../coach/solveRun';
import { movesForThreeStars } from '../../coach/stars';
import { hasChoices } from '../../engine/rules';
import { currentRun, seek, type History } from '../../play/history';
import { lengthOf, sameRunMove, type Run } from '../../play/run';
import { outcomeNow, type Attempt } from '../../progress/attempt';
import { NO_COACHING, liveRun, type App, type State } from '../state';
import { noteHint } from './facts';

/** Any line; the shortest, if that is soon found; the shortest, as far as a phone can search. */
type Topic = 'line' | 'readyLine' | 'shortLine';
type Known = RunSolution & { readonly topic?: Topic };

/** After this long a hint is given from what is known, if need be by a plain rule. */
const PATIENCE_MS = 3000;

/** A quick line may be a whole pass too long. It will do if it ends within a tenth of par, or par has no proof. */
function isShortEnough({ verdict, moves, shortest, topic }: Known, { par, history }: Attempt): boolean {
  if (verdict !== 'winnable' || shortest || topic === 'shortLine') return true;
  const made = currentRun(history).position.moves;
  return !!par && (!par.proved || made + lengthOf(moves) <= movesForThreeStars(par));
}

/** What there is still to ask. Only a player who is waiting for a hint is worth a long search. */
function nextTopic(known: Known | undefined, { attempt, hintWanted }: State): Topic | null {
  if (!known) return hasChoices(attempt.game.rules) ? 'line' : null;
  if (isShortEnough(known, attempt)) return null;
  return hintWanted ? 'shortLine' : known.topic === 'line' ? 'readyLine' : null;
}

export function createHints(app: App): { follow(): void; give(): void } {
  const { store } = app;
  /** What the solver has said of positions that are still in some history. */
  const solutions = new WeakMap<Run, Known>();
  let asking: { run: Run; cancel: AbortController } | null = null;

  /** What follows from the position before: a line is kept while it is followed, and a loss stays a loss. */
  function inherited(history: History): Known | undefined {
    const last = history.steps[history.cursor - 1];
    if (!last) return undefined;
    const earlier = seek(history, history.cursor - 1);
    const before = solutions.get(currentRun(earlier)) ?? (last.auto ? inherited(earlier) : undefined);
    if (!before || before.verdict === 'unwinnable') return before;
    const [next, ...moves] = before.moves;
    return next && sameRunMove(next, last.move) ? { ...before, moves } : undefined;
  }

  function knownOf(attempt: Attempt): Known | undefined {
    const outcome = outcomeNow(attempt);
    if (outcome !== 'playing')
      return { verdict: outcome === 'won' ? 'winnable' : 'unwinnable', moves: [], shortest: true };
    return solutions.get(currentRun(attempt.history)) ?? inherited(attempt.history);
  }

  function show(): void {
    const run = liveRun(store.getState());
    const hint = hintFor(run, solutions.get(run) ?? null);
    if (hint.move) noteHint(app);
    store.setState({ hint, hintWanted: false, event: { kind: 'hint' } });
  }

  async function ask(): Promise<void> {
    const run = liveRun(store.getState());
    const topic = nextTopic(solutions.get(run), store.getState());
    if (!topic || asking) return;
    const { cancel } = (asking = { run, cancel: new AbortController() });
    const solution = await app.solver.ask(topic, run, cancel.signal);
    if (cancel.signal.aborted) return;
    asking = null;
    if (solution) {
      solutions.set(run, { ...solution, topic });
      return follow();
    }
    // The worker failed. That is not kept, so the next hint asks again.
    store.setState(({ verdict }) => ({ verdict: verdict ?? 'unknown' }));
    if (store.getState().hintWanted) show();
  }
  const askSoon = (): void => void ask();

  /** Brings the verdict and a wanted hint up to date, and asks for what they still lack. */
  function follow(): void {
    const state = store.getState();
    const [run, known] = [liveRun(state), knownOf(state.attempt)];
    if (known) solutions.set(run, known);
    if (known && known.verdict !== state.verdict) store.setState({ verdict: known.verdict });
    if (asking && asking.run !== run) {
      asking.cancel.abort();
      asking = null;
    }
    if (nextTopic(known, state)) return state.hintWanted ? askSoon() : app.platform.afterPaint(askSoon);
    if (state.hintWanted || state.hint?.kind === 'guess') show();
  }

  function give(): void {
    const run = liveRun(store.getState());
    if (outcomeNow(store.getState().attempt) !== 'playing') return;
    store.setState({ ...NO_COACHING, hintWanted: true, selected: null });
    follow();
    setTimeout(() => store.getState().hintWanted && liveRun(store.getState()) === run && show(), PATIENCE_MS);
  }

  return { follow, give };
}
