import { useLayoutEffect } from 'react';
import { useMedia } from './common/useMedia';
import { useSelect } from './context';
import { backStyle, sceneStyle } from './scenery/scenery';

/** Mirrors the settings that are pure styling onto the root element, where `theme.css` reads them. */
export function useTheme(): void {
  const { theme, table, back, speed, fourColour, leftHanded } = useSelect((state) => state.settings);
  const system = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  useLayoutEffect(() => {
    const { dataset, style } = document.documentElement;
    Object.assign(dataset, { theme: theme === 'system' ? system : theme, speed, fourColour, leftHanded });
    for (const [name, value] of Object.entries({ ...sceneStyle(table), ...backStyle(back) }))
      style.setProperty(name, value);
  }, [theme, system, table, back, speed, fourColour, leftHanded]);
}
