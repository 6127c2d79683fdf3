/** The one way in which the attempt at the table and progress change: in a single update of the store. */
import { outcomeNow } from '../progress/attempt';
import { current } from '../play/history';
import { reduce, type Input, type Table } from '../progress/reducer';
import { settingsOf } from '../progress/settings';
import { clockMs, livePosition, type App, type State } from './state';

const clockRuns = ({ attempt, visible, dialog, viewer }: State): boolean =>
  attempt.started && visible && !dialog && !viewer && outcomeNow(attempt) === 'playing';

/** Shows a table, with all that follows from it. */
export function show(app: App, { attempt, progress }: Table, patch: Partial<State> = {}): void {
  const before = app.store.getState();
  const moved = current(attempt.history) !== livePosition(before);
  const state: State = {
    ...before,
    ...(moved && { selected: null, hint: null, verdict: null, viewer: null }),
    ...patch,
    attempt,
    progress,
    settings: settingsOf(progress.settings),
  };
  const wasRead = attempt.id !== before.attempt.id || attempt.ms !== before.attempt.ms;
  const since = (wasRead ? null : before.clockSince) ?? app.platform.ticks();
  app.store.setState({ ...state, clockSince: clockRuns(state) ? since : null });
}

export function dispatch(app: App, input: Input, patch?: Partial<State>): void {
  const state = app.store.getState();
  const moment = {
    now: app.platform.now(),
    ms: clockMs(state, app.platform.ticks()),
    device: app.storage.head.device,
  };
  show(app, reduce(state, input, moment), patch);
}
