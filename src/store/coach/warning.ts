import { warningFor } from '../../coach/warning';
import { sameRunMove, type RunMove } from '../../play/run';
import { taskNow } from '../../progress/attempt';
import { wayOf } from '../../progress/ways';
import { NO_COACHING, liveRun, type App } from '../state';

/** A tap that comes sooner than this after the last was made before the warning could be read. */
const READING_MS = 800;

/** Holds back a move that can be seen to lose, and says so. It goes through when `insisted` on, or made again after a pause. */
export function warnAgainst(app: App, move: RunMove, insisted: boolean): boolean {
  const state = app.store.getState();
  const { settings, attempt, warning } = state;
  // Where the player is to find the move, a wrong one is taken back anyway.
  const isGuided = wayOf(attempt).guided && state.verdict !== 'unknown';
  const isAsked = wayOf(attempt).puzzle || isGuided || taskNow(attempt);
  if (settings.mistakes !== 'warn' || move.kind === 'next' || isAsked) return false;
  // The table shows that it is lost already.
  if (state.verdict === 'unwinnable') return false;
  const at = app.platform.ticks();
  const repeated = warning && sameRunMove(warning.move, move) ? warning : null;
  if (repeated && (insisted || at - repeated.at >= READING_MS)) return false;
  const reason = repeated?.reason ?? warningFor(liveRun(state), move);
  if (!reason) return false;
  app.store.setState({
    ...NO_COACHING,
    warning: { move, reason, at },
    selected: null,
    event: { kind: 'hint' },
  });
  return true;
}
