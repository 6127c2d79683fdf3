/** A place's first stage: the cards that will decide it are marked, and a losing move is taken back. None of it is aid. */
import type { Fork } from '../../coach/guide';
import { sameRunMove, type Run, type RunMove } from '../../play/run';
import { wayOf } from '../../progress/ways';
import { isCoaching, liveRun, type App, type State } from '../state';
import { playedIn } from './losses';
import { afterSeeing, takeBack } from './tries';

/** It stays while the solver looks at the next position, so that its marks do not flicker. */
export const forkNow = ({ guided, attempt }: State): Fork | null =>
  guided?.id === attempt.id ? guided.fork : null;

/** Whether the last move may yet be taken back. */
export const awaitsGuide = (state: State): boolean =>
  !!wayOf(state.attempt).guided && state.guided?.run !== liveRun(state);

export const isAtFork = (state: State): boolean => !awaitsGuide(state) && !!forkNow(state)?.isHere;

export function createGuide(app: App): { follow(): void; played(before: State, move: RunMove): void } {
  const { store, solver, platform } = app;
  let asking: AbortController | undefined;
  /** Where a move that showed the idea led. It is praised once it is proved to keep the win. */
  let chosen: Run | null = null;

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
    // A review is explaining that very move.
    if (answer?.kind === 'move' && !now.viewer) return takeBack(app, answer.index, answer, 'reason');
    const fork = answer?.kind === 'alive' ? answer.fork : null;
    const isRight = answer?.kind === 'alive' && chosen === run && !now.attempt.win && !isCoaching(now);
    store.setState({ guided: { id: attempt.id, run, fork }, ...(isRight && { trial: { kind: 'right' } }) });
  }
  const askSoon = (): void => void ask();

  return {
    follow: () => platform.afterPaint(askSoon),
    played(before, move) {
      const showsIdea = isAtFork(before) && forkNow(before)!.moves.some((each) => sameRunMove(each, move));
      chosen = showsIdea ? liveRun(store.getState()) : null;
    },
  };
}
