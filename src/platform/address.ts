/** The address, and beside it in the tab's history what a reload must bring back. */
import { PROGRESS_LINK, RIVALS_LINK } from '../notation/link';
import type { Address } from './platform';

let shown: Address | undefined;

export function fragmentOf(url: string): Pick<Address, 'received' | 'rivals'> {
  const { hash } = new URL(url);
  if (hash.startsWith(PROGRESS_LINK)) return { received: hash };
  return hash.startsWith(RIVALS_LINK) ? { rivals: hash } : {};
}

export function readAddress(): Address {
  return {
    attempt: null,
    ...(history.state as Partial<Address> | null),
    ...fragmentOf(location.href),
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
