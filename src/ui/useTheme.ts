import { useLayoutEffect } from 'react';
import { useSelect } from './context';

/** Mirrors the settings that are pure styling onto the root element, where `theme.css` reads them. */
export function useTheme(): void {
  const { theme, table, back, speed, fourColour, leftHanded } = useSelect((state) => state.settings);
  useLayoutEffect(() => {
    const dark = matchMedia('(prefers-color-scheme: dark)');
    function apply(): void {
      const shown = theme !== 'system' ? theme : dark.matches ? 'dark' : 'light';
      Object.assign(document.documentElement.dataset, {
        theme: shown,
        table,
        back,
        speed,
        fourColour,
        leftHanded,
      });
    }
    apply();
    dark.addEventListener('change', apply);
    return () => dark.removeEventListener('change', apply);
  }, [theme, table, back, speed, fourColour, leftHanded]);
}
