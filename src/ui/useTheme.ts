import { useLayoutEffect } from 'react';
import type { Settings } from '../progress/records/settings';
import { SCENE_OF } from '../progress/unlocks';
import { wayOf } from '../progress/ways';
import { useMedia } from './common/useMedia';
import { useSelect } from './context';
import { backStyle, sceneStyle } from './scenery/scenery';

export function useScene(): Settings['table'] {
  return useSelect(({ attempt, settings }) => {
    const { place } = wayOf(attempt);
    return place ? SCENE_OF[place] : settings.table;
  });
}

/** Mirrors the settings that are pure styling onto the root element, where `theme.css` reads them. */
export function useTheme(): void {
  const { theme, back, speed, fourColour, leftHanded } = useSelect((state) => state.settings);
  const table = useScene();
  const system = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  useLayoutEffect(() => {
    const { dataset, style } = document.documentElement;
    Object.assign(dataset, { theme: theme === 'system' ? system : theme, speed, fourColour, leftHanded });
    for (const [name, value] of Object.entries({ ...sceneStyle(table), ...backStyle(back) }))
      style.setProperty(name, value);
  }, [theme, system, table, back, speed, fourColour, leftHanded]);
}
