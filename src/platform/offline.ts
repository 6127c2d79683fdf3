/** The page's side of the service worker: the offline copy, and the watch for a new release. */
import type { Order } from './sw';

const CHECK_EVERY_MS = 60 * 60 * 1000;

let registration: ServiceWorkerRegistration | undefined;
let language = 'en';

const tell = (worker: ServiceWorker | null | undefined, order: Order): void => worker?.postMessage(order);

/** Has this language cached: by the release in use, and by one that is on its way. */
export function keepLanguage(tag: string): void {
  language = tag;
  for (const worker of [registration?.active, registration?.waiting, registration?.installing])
    tell(worker, { type: 'KEEP_LANGUAGE', tag });
}

/** Caches the game. `offer` is called when a new release is ready, and at each later check while it waits. */
export function goOffline(offer: () => void): void {
  const offerWaiting = (): void => void (registration?.waiting && registration.active && offer());
  const watchDownload = (): void => {
    keepLanguage(language);
    if (registration?.installing) registration.installing.onstatechange = offerWaiting;
  };
  // Registering each time, because a first download that fails leaves no registration to update.
  async function check(): Promise<void> {
    registration = await navigator.serviceWorker.register('sw.js');
    registration.onupdatefound = watchDownload;
    watchDownload();
    offerWaiting();
    if (!registration.installing) await registration.update();
  }
  // Where service workers are refused the game still plays while online, and a failed check is made again.
  const tryCheck = (): void => void (document.hidden || check().catch(() => undefined));

  void check().catch(() => undefined);
  // An installed game can stay open for weeks without a navigation to look for a release.
  setInterval(tryCheck, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', tryCheck);
  addEventListener('online', tryCheck);
}

/** Lets in the release that waits, if one does. Other tabs go on as they are. */
export async function takeUpdate(): Promise<void> {
  const worker = (await navigator.serviceWorker?.getRegistration().catch(() => null))?.waiting;
  if (!worker) return;
  tell(worker, { type: 'SKIP_WAITING' });
  await new Promise((done) => worker.addEventListener('statechange', done));
}
