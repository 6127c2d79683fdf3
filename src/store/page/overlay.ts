/** What lies over the table, which stops the clock. */
import type { App, State } from '../state';
import { dispatch } from '../update';

export const setOverlay = (
  app: App,
  patch: Partial<Omit<State, 'attempt' | 'progress' | 'settings'>>,
): void => dispatch(app, { kind: 'clock' }, patch);

export const openDialog = (app: App, dialog: State['dialog']): void => setOverlay(app, { dialog });

/** Back to the bare live game. */
export const closeOverlays = (app: App): void =>
  setOverlay(app, { dialog: null, viewer: null, visible: app.platform.isVisible() });
