import { create } from 'zustand';

type Extras = typeof import('./extras');

/**
 * Dialogs and the review, which the first move does not need. They are fetched soon after the first
 * paint, so that they open at once and a release accepted in another tab cannot take their file away.
 */
export const useExtras = create<Extras | 'loading' | 'failed'>(() => 'loading');

export const loadExtras = (): Promise<void> =>
  import('./extras').then(
    (extras) => useExtras.setState(extras, true),
    () => useExtras.setState('failed', true),
  );
