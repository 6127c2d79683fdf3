import type { App, Notice, State } from '../state';

const MOST_NOTICES = 3;

export function notify(app: App, notice: Notice): void {
  app.store.setState(({ notices }) => ({
    notices: [...notices.filter(({ code }) => code !== notice.code), notice].slice(-MOST_NOTICES),
  }));
}

export function dismiss(app: App, notice: Notice): void {
  app.store.setState(({ notices }) => ({ notices: notices.filter((other) => other !== notice) }));
}

/** The notices that ask something. The others go when the player moves on. */
export const unanswered = ({ notices }: State): readonly Notice[] =>
  notices.every(({ action }) => action) ? notices : notices.filter(({ action }) => action);
