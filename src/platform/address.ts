/** The address, and beside it in the tab's history what a reload must bring back. */
import { PROGRESS_LINK } from '../notation/link';
import type { Address } from './platform';

let shown: Address | undefined;

export function progressIn(url: string): string | null {
  const { hash } = new URL(url);
  return hash.startsWith(PROGRESS_LINK) ? hash : null;
}

export function readAddress(): Address {
  const state: unknown = history.state;
  // The first release wrote every deal into the address, and marked it with a string. That is no link.
  if (typeof state === 'string') return { query: '', attempt: null, oldQuery: location.search };
  const received = progressIn(location.href);
  return {
    attempt: null,
    ...(state as Partial<Address> | null),
    ...(received && { received }),
    query: location.search,
  };
}

function writeAddress(): void {
  const kept = typeof history.state === 'object' ? (history.state as object) : null;
  const { query, ...beside } = shown!;
  try {
    history.replaceState({ ...kept, dialog: null, ...beside }, '', location.pathname + query);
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
