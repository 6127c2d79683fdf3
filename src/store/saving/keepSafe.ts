/** Guards progress against the browser itself, once there is any to lose. */
import { dayNumber } from '../../notation/dates';
import { appleHome, persistStorage } from '../../platform/device';
import { statsFrom } from '../../progress/stats';
import { notify } from '../page/notices';
import { openDialog } from '../page/overlay';
import { changeSettings } from '../page/settings';
import type { App } from '../state';

/** A browser that said no may say yes when it knows the site better, and one that asks must not nag. */
const ASK_EVERY_DAYS = 30;

const total = (app: App, figure: 'played' | 'wins'): number =>
  Object.values(app.store.getState().progress.results).reduce(
    (sum, each) => sum + statsFrom(each)[figure],
    0,
  );

function offerMove(app: App, code: 'at-risk' | 'played-before'): void {
  notify(app, { code, action: () => openDialog(app, 'move') });
}

export function keepSafe(app: App): void {
  function check(): void {
    if (total(app, 'wins') === 0) return;
    const { settings, today } = app.store.getState();
    if (Math.abs(dayNumber(today) - settings.guardedOn) < ASK_EVERY_DAYS) return;
    changeSettings(app, { guardedOn: dayNumber(today) });
    persistStorage();
    if (appleHome() === 'browser') offerMove(app, 'at-risk');
  }
  if (appleHome() === 'installed') {
    // Safari grants it to installed apps, and asks nobody.
    persistStorage();
    if (total(app, 'played') === 0) offerMove(app, 'played-before');
  }
  check();
  app.store.subscribe((state, before) => {
    if (state.progress.results !== before.progress.results) app.platform.afterPaint(check);
  });
}
