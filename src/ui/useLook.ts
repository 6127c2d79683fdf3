import { useMemo } from 'react';
import { DEFAULT_LOOK, type Look } from './board/look';
import { useSetting } from './context';

const PACES = { slow: 1.7, normal: 1, fast: 0.55, off: 0 };

export function useLook(): Look {
  const leftHanded = useSetting('leftHanded');
  const pace = PACES[useSetting('speed')];
  return useMemo(() => ({ ...DEFAULT_LOOK, leftHanded, pace }), [leftHanded, pace]);
}
