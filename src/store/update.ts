/** The attempt at the table and progress change together, in a single update of the store: `show`. */
import { currentRun } from '../play/history';
import { outcomeNow } from '../progress/attempt';
import type { Progress } from '../progress/progress';
import { settingsOf, type Settings } from '../progress/records/settings';
import { reduce, type Change, type AttemptAndProgress } from '../progress/reducer';
import { standingNotices } from './page/notices';
import { NO_COACHING, clockMs, liveRun, type App, type State } from './state';

const clockRuns = ({ attempt, visible, dialog, viewer }: State): boolean =>
  attempt.started && !attempt.solved && visible && !dialog && !viewer && outcomeNow(attempt) === 'playing';

/** Shows an attempt, with all that follows from it. */
export function show(app: App, { attempt, progress }: AttemptAndProgress, patch: Partial<State> = {}): void {
  const before = app.store.getState();
  const moved = currentRun(attempt.history) !== liveRun(before);
  const state: State = {
    ...before,
    ...(moved && {
      ...NO_COACHING,
      selected: null,
      verdict: null,
      viewer: null,
      reward: null,
      beforeWin: null,
    }),
    ...patch,
    attempt,
    progress,
    settings: settingsOf(progress.setting),
  };
  const wasRead = attempt.id !== before.attempt.id || attempt.ms !== before.attempt.ms;
  const since = (wasRead ? null : before.clockSince) ?? app.platform.ticks();
  const notices = standingNotices(state, before);
  app.store.setState({ ...state, notices, clockSince: clockRuns(state) ? since : null });
}

export function dispatch(app: App, change: Change, patch?: Partial<State>): void {
  const state = app.store.getState();
  const { news, ...after } = reduce(state, change, {
    now: app.platform.now(),
    ms: clockMs(state, app.platform.ticks()),
    page: app.storage.page,
  });
  for (const each of news) app.storage.add(each);
  show(app, after, patch);
}

/** Merges records of any type into progress, which saves them. */
export const addRecords = (app: App, records: Partial<Progress>): void =>
  dispatch(app, { kind: 'records', records });

export const changeSettings = (app: App, change: Partial<Settings>): void =>
  dispatch(app, { kind: 'settings', change });

export function toggleSound(app: App): void {
  const on = !app.store.getState().settings.sound;
  dispatch(app, { kind: 'settings', change: { sound: on } }, { event: { kind: 'sound', on } });
}

/** For what lies over the table, which stops the clock. */
export const setOverlay = (
  app: App,
  patch: Partial<Omit<State, keyof AttemptAndProgress | 'settings'>>,
): void => dispatch(app, { kind: 'clock' }, patch);

export const openDialog = (app: App, dialog: State['dialog']): void => setOverlay(app, { dialog });

/** Back to the bare live game. */
export const closeOverlays = (app: App): void =>
  setOverlay(app, { dialog: null, viewer: null, received: null, visible: app.platform.isVisible() });
