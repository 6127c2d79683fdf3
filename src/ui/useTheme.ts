import { useLayoutEffect } from 'react';
import { useSelect } from './context';
import { backStyle, sceneStyle } from './scenery/scenery';

/** Mirrors the settings that are pure styling onto the root element, where `theme.css` reads them. */
export function useTheme(): void {
  const { theme, table, back, speed, fourColour, leftHanded } = useSelect((state) => state.settings);
  useLayoutEffect(() => {
    const dark = matchMedia('(prefers-color-scheme: dark)');
    function apply(): void {
      const shown = theme !== 'system' ? theme : dark.matches ? 'dark' : 'light';
      Object.assign(document.documentElement.dataset, {
        theme: shown,
        speed,
        fourColour,
        leftHanded,
      });
    }
    apply();
    for (const [name, value] of Object.entries({ ...sceneStyle(table), ...backStyle(back) }))
      document.documentElement.style.setProperty(name, value);
    dark.addEventListener('change', apply);
    return () => dark.removeEventListener('change', apply);
  }, [theme, table, back, speed, fourColour, leftHanded]);
}
