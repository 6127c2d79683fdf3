import { Workbox } from 'workbox-window';

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** Caches the game for offline use. `offer` is called when a new release is ready, with the way to take it. */
export async function installOffline(offer: (accept: () => void) => void): Promise<void> {
  const workbox = new Workbox('sw.js');
  workbox.addEventListener('waiting', () =>
    offer(() => {
      // Only the tab that accepts reloads. Another may have let the new release in already.
      if (!registration?.waiting) return location.reload();
      navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
      workbox.messageSkipWaiting();
    }),
  );
  const registration = await workbox.register({ immediate: true });

  // An installed game can stay open for weeks without a navigation to look for a release.
  const check = (): void => void registration?.update().catch(() => undefined);
  setInterval(check, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', () => document.hidden || check());
}
