/** The address, and beside it in the tab's history the attempt that it shows. */
import type { Address } from './platform';

let shown: Address | undefined;

export function readAddress(): Address {
  const state: unknown = history.state;
  // The first release wrote every deal into the address, and marked it with a string. That is no link.
  if (typeof state === 'string') return { query: '', attempt: null };
  return { query: location.search, attempt: (state as { attempt?: string } | null)?.attempt ?? null };
}

function writeAddress(): void {
  const kept = typeof history.state === 'object' ? (history.state as object) : null;
  try {
    history.replaceState({ ...kept, attempt: shown!.attempt }, '', location.pathname + shown!.query);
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
