import { warningFor } from '../../coach/warning';
import { sameRunMove, type RunMove } from '../../play/run';
import { wayOf } from '../../progress/ways';
import { liveRun, type App } from '../state';
import { noteAid } from './facts';

/** Holds back a move that can be seen to lose, and says so. Made a second time, the move goes through. */
export function warnAgainst(app: App, move: RunMove): boolean {
  const state = app.store.getState();
  const { settings, attempt, hint } = state;
  if (!settings.warnings || move.kind === 'next' || wayOf(attempt).puzzle) return false;
  if (hint !== 'wanted' && hint?.kind === 'warning' && sameRunMove(hint.held, move)) return false;
  const reason = warningFor(liveRun(state), move);
  if (!reason) return false;
  const warning = { kind: 'warning', move: null, held: move, reason } as const;
  noteAid(app, 'warning', { selected: null, hint: warning, event: { kind: 'hint' } });
  return true;
}
