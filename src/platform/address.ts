/** The address, and beside it in the tab's history what a reload must bring back. */
import type { Address } from './platform';

let shown: Address | undefined;

export function readAddress(): Address {
  const state: unknown = history.state;
  // The first release wrote every deal into the address, and marked it with a string. That is no link.
  if (typeof state === 'string') return { query: '', attempt: null, oldQuery: location.search };
  return { attempt: null, ...(state as Partial<Address> | null), query: location.search };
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
