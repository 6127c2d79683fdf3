import { dateInZone } from '../game/calendar';
import { loadFile, reloadIfReachable, watchStyles } from './lateFiles';
import type { Platform } from './platform';
import { playSound } from './sound';

const OWN = 'pyramid-solitaire';

function afterPaint(work: () => void): void {
  if (document.hidden) setTimeout(work);
  else requestAnimationFrame(() => setTimeout(work));
}

export const browser: Platform = {
  storage: {
    get: (key) => localStorage.getItem(key),
    set: (key, value) => localStorage.setItem(key, value),
    remove: (key) => localStorage.removeItem(key),
  },
  ticks: () => performance.now(),
  now: () => Date.now(),
  today: () => dateInZone(Date.now(), -new Date().getTimezoneOffset()),
  random: () => Math.random(),
  isVisible: () => document.visibilityState !== 'hidden' && !document.hidden,
  address: () => ({ query: location.search, own: history.state === OWN + location.search }),
  setAddress(query) {
    try {
      history.replaceState(OWN + query, '', query);
    } catch {
      // Safari throws after 100 changes in a short while. A reload then opens the saved game all the same.
    }
  },
  load: loadFile,
  reload: () => void reloadIfReachable(),
  play: (sound) => afterPaint(() => playSound(sound)),
  afterPaint,
};

export interface PageEvents {
  visibility(visible: boolean): void;
  /** Another tab has written. */
  storage(): void;
  /** The date may have changed. */
  tick(): void;
}

export function watchPage(on: PageEvents): void {
  watchStyles();
  const check = (): void => on.visibility(browser.isVisible());
  document.addEventListener('visibilitychange', check);
  addEventListener('pageshow', check);
  addEventListener('pagehide', () => on.visibility(false));
  addEventListener('storage', on.storage);
  // Polled, because a timer set for midnight misses it after sleep, travel or a change of the clock.
  setInterval(on.tick, 5000);
}
