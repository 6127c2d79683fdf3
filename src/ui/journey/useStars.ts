import type { StarsOf } from '../../challenges/journey';
import { stageStars } from '../../progress/unlocks';
import { useSelect } from '../context';

export const useStars = (): StarsOf => stageStars({ stars: useSelect((state) => state.progress.stars) });
