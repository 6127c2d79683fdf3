import { create } from 'zustand';

/**
 * True while the page draws its first frame, which leaves out what is slow and not needed to play: the scene, and
 * words that count or list, since the first use of `Intl` takes as long as the cards do.
 */
export const useFirstFrame = create(() => false);
