import { warningFor } from '../../coach/warning';
import { sameRunMove, type RunMove } from '../../play/run';
import { wayOf } from '../../progress/ways';
import { NO_COACHING, liveRun, type App } from '../state';

/** Holds back a move that can be seen to lose, and says so. Made a second time, the move goes through. */
export function warnAgainst(app: App, move: RunMove): boolean {
  const state = app.store.getState();
  const { settings, attempt, warning } = state;
  if (!settings.warnings || move.kind === 'next' || wayOf(attempt).puzzle) return false;
  if (warning && sameRunMove(warning.move, move)) return false;
  const reason = warningFor(liveRun(state), move);
  if (!reason) return false;
  app.store.setState({
    ...NO_COACHING,
    warning: { move, reason },
    selected: null,
    event: { kind: 'hint' },
  });
  return true;
}
