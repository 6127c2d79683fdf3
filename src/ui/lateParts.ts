import { create } from 'zustand';
import type * as Motion from './board/motion';
import type * as CoachMarks from './coach/marks';
import type { MORE_ICONS } from './common/moreIcons';
import type { gameMessages } from './screen/gameMessages';

interface LateParts {
  readonly icons?: typeof MORE_ICONS;
  readonly coachMarks?: typeof CoachMarks;
  readonly motion?: typeof Motion;
  readonly gameMessages?: typeof gameMessages;
}

/** What `finishing.ts` hands to the first screen. Until then cards go straight to their places, and only notices show. */
export const useLateParts = create<LateParts>(() => ({}));

export const motion = (): LateParts['motion'] => useLateParts.getState().motion;
