import { useEffect, useEffectEvent, useState } from 'react';
import { useListener } from '../common/useListener';
import { useSelect } from '../context';

interface Stepping {
  readonly playing: boolean;
  readonly go: (step: number) => void;
  readonly togglePlaying: () => void;
}

const STEP_MS = 1500;

/** Moving through the steps from 0 to `last`: by hand, by the keys, or by itself once asked to. */
export function useStepping(
  step: number,
  last: number,
  pace: number,
  onStep: (step: number) => void,
): Stepping {
  const [playing, setPlaying] = useState(false);
  const visible = useSelect((state) => state.visible);

  function go(to: number, goOn = false): void {
    onStep(Math.min(Math.max(to, 0), last));
    setPlaying(goOn && to < last);
  }
  const togglePlaying = (): void => go(step < last ? step : 0, !playing);

  const advance = useEffectEvent(() => go(step + 1, true));
  useEffect(() => {
    if (!playing || !visible) return;
    const timer = setTimeout(advance, STEP_MS * Math.max(pace, 0.55));
    return () => clearTimeout(timer);
  }, [playing, visible, step, pace]);

  useListener('keydown', (event) => {
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    const isPlay = event.key === ' ' && !(event.target instanceof HTMLButtonElement);
    if (event.ctrlKey || event.altKey || event.metaKey || (to === undefined && !isPlay)) return;
    event.preventDefault();
    if (to === undefined) togglePlaying();
    else go(to);
  });

  return { playing, go, togglePlaying };
}
