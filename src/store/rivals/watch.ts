/** Stepping through a rival's game, in the review's viewer. */
import { playedMoves, seek } from '../../play/history';
import { partingOf } from '../../progress/rivals/parting';
import { gameOfResult } from '../../progress/rivals/results';
import { myStanding, type Standing } from '../../progress/rivals/standings';
import { noteWatched } from '../coach/facts';
import { openViewer } from '../coach/review';
import type { App, State } from '../state';
import { hasEnded, standingsAtTable } from './own';

/** Only once a game of the player's own on these cards has ended. */
export const canWatchRivals = (state: State): boolean =>
  hasEnded(state.attempt) || !!myStanding(standingsAtTable(state));

export async function watchRival(app: App, { player, result }: Standing): Promise<void> {
  const state = app.store.getState();
  const { start } = state.attempt.history;
  const theirs = gameOfResult(result, start);
  if (!theirs) return;
  const mine = myStanding(standingsAtTable(state));
  const own = (mine && gameOfResult(mine.result, start)) ?? state.attempt.history;
  const parting = partingOf(own, theirs);
  noteWatched(app, start.position, ...start.ahead);
  await openViewer(
    app,
    { history: seek(theirs, parting?.index ?? 0), rival: { player, result, own, parting } },
    async (signal) =>
      result.won
        ? { kind: 'alive' }
        : app.solver.ask('losingMove', { start, moves: playedMoves(theirs) }, signal),
  );
}
