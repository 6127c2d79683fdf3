/** What happens around the page: other tabs, being hidden, and midnight. */
import { GAMES } from '../engine/games';
import { noticeText } from '../text/en/notices';
import { textOf } from '../text/language';
import { openSource } from './links';
import { takeInOldRecords } from './migration';
import { notify } from './notices';
import { setOverlay } from './overlay';
import { save } from './saving';
import type { App } from './state';

/** Takes up what other tabs have stored, and writes again whatever they overwrote unseen. */
export function catchUp(app: App): void {
  save(app);
  void takeInOldRecords(app);
}

function checkDate(app: App): void {
  const today = app.platform.today();
  const before = app.store.getState().today;
  if (today === before) return;
  app.store.setState({ today });
  if (today < before) return;
  const run = (): void => {
    const { attempt, today: date } = app.store.getState();
    void openSource(app, GAMES[attempt.game.id], { kind: 'daily', date });
  };
  const text = textOf(noticeText);
  notify(app, { text: text.newDay, action: { label: text.playIt, run } });
}

/** Every few seconds. */
export function tick(app: App): void {
  checkDate(app);
  if (app.store.getState().unsaved) save(app);
}

/** A hidden page may never run again, so it saves at once. */
export function setVisible(app: App, visible: boolean): void {
  setOverlay(app, { visible });
  catchUp(app);
  if (visible) checkDate(app);
}
