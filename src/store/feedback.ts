import type { Sound } from '../platform/platform';
import type { App, Cue, Notice } from './state';

export function cue(app: App, sound: Sound | null, what: Cue): void {
  app.store.setState({ cue: what });
  if (sound && app.store.getState().settings.sound) app.platform.play(sound);
}

const MOST_NOTICES = 3;

export function notify(app: App, notice: Notice): void {
  app.store.setState(({ notices }) => ({
    notices: [...notices.filter(({ text }) => text !== notice.text), notice].slice(-MOST_NOTICES),
  }));
}

export function dismiss(app: App, notice: Notice): void {
  app.store.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}

/** Drops the notices that ask nothing: the player has moved on. */
export function dismissRead(app: App): void {
  const { notices } = app.store.getState();
  if (notices.some(({ action }) => !action))
    app.store.setState({ notices: notices.filter(({ action }) => action) });
}
