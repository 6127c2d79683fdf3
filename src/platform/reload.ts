import { readAddress, setAddress } from './address';
import type { Address } from './platform';
import type { Order } from './sw';

/** Lets in the release that waits, if one does. Other tabs go on as they are. */
async function takeUpdate(): Promise<void> {
  const worker = (await navigator.serviceWorker?.getRegistration().catch(() => null))?.waiting;
  if (!worker) return;
  worker.postMessage({ type: 'SKIP_WAITING' } satisfies Order);
  await new Promise((done) => worker.addEventListener('statechange', done));
}

export async function reload(change: Partial<Address>): Promise<boolean> {
  // Without a connection or an offline copy, a reload would put an error page in the game's place.
  const response = await fetch(location.href, { cache: 'no-store' }).catch(() => null);
  if (!response?.ok) return false;
  await takeUpdate();
  setAddress({ ...readAddress(), ...change });
  location.reload();
  return true;
}
