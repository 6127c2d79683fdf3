/** What the device does to a site's storage. */

/** On an iPhone or iPad, whose Home Screen apps share no storage with the browser. Null elsewhere. */
export function appleHome(): 'browser' | 'installed' | null {
  // An iPad calls itself a Mac, and no Mac has a touch screen.
  const { userAgent, maxTouchPoints, standalone } = navigator as Navigator & { standalone?: boolean };
  if (!/iPhone|iPad/.test(userAgent) && !(userAgent.includes('Macintosh') && maxTouchPoints > 1)) return null;
  return standalone ? 'installed' : 'browser';
}

/** Asks the browser not to clear this site's storage to make room. Firefox puts the question to the player. */
export const persistStorage = (): void => void navigator.storage?.persist?.().catch(() => undefined);
