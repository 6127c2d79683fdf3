/** Has each lost game judged, and keeps it for the habits and their drills. */
import type { Finding, Played } from '../../coach/review';
import { canEverRemove, isWon } from '../../engine/outcome';
import { hasChoices } from '../../engine/rules';
import { formatPosition } from '../../notation/position';
import { gameKey } from '../../notation/rules';
import { current, playedMoves } from '../../play/history';
import type { Attempt } from '../../progress/attempt';
import { lossKey, lossRecord } from '../../progress/records/losses';
import { wayOf } from '../../progress/ways';
import type { App, State } from '../state';
import { addRecords } from '../update';

export const playedIn = (attempt: Attempt): Played => ({
  start: attempt.history.start,
  moves: playedMoves(attempt.history),
  pilesOpen: wayOf(attempt).openPiles,
});

/** Challenges and puzzles are made to be lost by one idea, so they say nothing of the player's habits. */
export const showsHabits = (attempt: Attempt): boolean =>
  hasChoices(attempt.game.rules) && (wayOf(attempt).counted || wayOf(attempt).ordinary);

export function keepLoss(app: App, attempt: Attempt, finding: Finding | null): void {
  if (finding?.kind !== 'move' || !showsHabits(attempt)) return;
  const { run, luck, habit } = finding;
  const [game, position] = [gameKey(attempt.game), formatPosition(run.position)];
  const avoidable = !!luck?.avoidable;
  const key = lossKey({ game, position }, attempt.restarts);
  // A loss that is judged again keeps its place among the others.
  const at = app.store.getState().progress.loss[key]?.at ?? app.platform.now();
  addRecords(app, lossRecord({ game, position, at, avoidable, habit, solved: false }, attempt.restarts));
}

export async function judgeLoss(app: App, attempt: Attempt): Promise<void> {
  if (showsHabits(attempt) && attempt.winnable !== false)
    keepLoss(app, attempt, await app.solver.ask('judgeLoss', playedIn(attempt)));
}

const hasRunOut = ({ history }: Attempt): boolean =>
  !isWon(current(history)) && !canEverRemove(current(history));

/** After a move: a game that can go no further is judged at once. */
export function judgeIfRunOut(app: App, before: State): void {
  const { attempt } = app.store.getState();
  if (hasRunOut(attempt) && !hasRunOut(before.attempt)) void judgeLoss(app, attempt);
}

/** As a game is left or restarted, unless it was judged when it ran out. */
export function judgeIfLost(app: App, { attempt, verdict }: State): void {
  if (verdict === 'unwinnable' && !hasRunOut(attempt)) void judgeLoss(app, attempt);
}
