/** The address, and beside it in the tab's history what a reload must bring back. */
import { PROGRESS_LINK } from '../notation/link';
import type { Address } from './platform';

let shown: Address | undefined;

export function progressIn(url: string): string | null {
  const { hash } = new URL(url);
  return hash.startsWith(PROGRESS_LINK) ? hash : null;
}

export function readAddress(): Address {
  const received = progressIn(location.href);
  return {
    attempt: null,
    ...(history.state as Partial<Address> | null),
    ...(received && { received }),
    query: location.search,
  };
}

function writeAddress(): void {
  const { query, ...beside } = shown!;
  try {
    history.replaceState({ ...history.state, dialog: null, ...beside }, '', location.pathname + query);
  } catch {
    // Safari throws after 100 changes in a short while. A reload then opens an earlier game, and loses none.
  }
}

export function setAddress(address: Address): void {
  // A dialog has an entry of its own in the history, and closing it returns to one with an older address.
  if (!shown) addEventListener('popstate', writeAddress);
  shown = address;
  writeAddress();
}
