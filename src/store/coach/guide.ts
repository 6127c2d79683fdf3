/** A place's first stage: the cards that will decide it are marked, and a losing move is taken back. None of it is aid. */
import { cardsIn, type RunMove } from '../../play/run';
import { wayOf } from '../../progress/ways';
import { isCoaching, liveRun, type App, type State } from '../state';
import { playedIn } from './losses';
import { afterSeeing, takeBack } from './tries';

/** The marks stay while the solver looks at the next position, so that they do not flicker. */
export const forkNow = ({ fork, attempt }: State): State['fork'] => (fork?.id === attempt.id ? fork : null);

export const isAtFork = (state: State): boolean => forkNow(state)?.at === liveRun(state);

export function createGuide(app: App): { follow(): void; played(before: State, move: RunMove): void } {
  const { store, solver, platform } = app;
  let asking: AbortController | undefined;
  /** It was made at a fork, and is praised if it turns out to keep the win. */
  let chosen: State['attempt']['history'] | null = null;

  async function ask(): Promise<void> {
    asking?.abort();
    const { attempt } = store.getState();
    const [idea, run] = [wayOf(attempt).guided, liveRun(store.getState())];
    if (!idea) return;
    const { signal } = (asking = new AbortController());
    const seen = afterSeeing();
    const answer = await solver.ask('guide', { ...playedIn(attempt), idea }, signal);
    if (answer?.kind === 'move') await seen;
    const now = store.getState();
    if (signal.aborted || liveRun(now) !== run) return;
    if (answer?.kind === 'move') return takeBack(app, answer.index, answer, 'reason');
    const fork = answer && { id: attempt.id, cards: answer.cards, at: answer.isHere ? run : null };
    const isRight = chosen === attempt.history && now.verdict !== 'unwinnable' && !now.attempt.win;
    store.setState({ fork, ...(isRight && !isCoaching(now) && { trial: { kind: 'right' } }) });
  }
  const askSoon = (): void => void ask();

  return {
    follow: () => platform.afterPaint(askSoon),
    played(before, move) {
      chosen = isAtFork(before) && cardsIn(move).length > 0 ? store.getState().attempt.history : null;
    },
  };
}
