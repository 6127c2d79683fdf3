import { useShallow } from 'zustand/shallow';
import { showsValues } from '../store/coach/lessons';
import type { Look } from './board/shown';
import { useSelect } from './context';

const PACES = { slow: 1.7, normal: 1, fast: 0.55, off: 0 };

export const useLook = (): Look =>
  useSelect(
    useShallow((state) => {
      const { pack, leftHanded, speed } = state.settings;
      return { pack, leftHanded, pace: PACES[speed], values: showsValues(state) };
    }),
  );
