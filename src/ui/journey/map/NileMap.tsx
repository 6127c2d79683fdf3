import { t } from '@lingui/core/macro';
import {
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
} from 'react';
import { STAGES, STAGES_PER_PLACE, type StarsOf } from '../../../challenges/journey';
import { useRoom } from '../../common/useRoom';
import { chartOf, ems } from './geography';
import styles from './Map.module.css';
import { Route } from './Route';
import { Terrain } from './Terrain';

interface Props {
  readonly stars: StarsOf;
  readonly next: number | null;
  /** The stage at which the map opens. */
  readonly home: number;
  /** Told of the stage that the player has scrolled or moved to. */
  readonly onLook: (stage: number) => void;
  readonly onRefuse: (stage: number) => void;
}

const STRIDES: Readonly<Record<string, number>> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
  PageDown: STAGES_PER_PLACE,
  PageUp: -STAGES_PER_PLACE,
  End: STAGES.length,
  Home: -STAGES.length,
};

/** The part of the window's height at which a stage counts as in view. It is above the middle, clear of the plaque. */
const SIGHT = 0.45;

/** The chart, in a window that scrolls up and down whatever its shape. */
export function NileMap({ stars, next, home, onLook, onRefuse }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const ruler = useRef<HTMLDivElement>(null);
  const room = useRoom(ruler)?.width ?? 0;
  const scale = Math.min(Math.max(0.78 + room / 2200, 1), 2);
  // In tens, so that a window that is being resized is not drawn anew at every pixel.
  const width = 10 * Math.floor(room / scale / 10);
  const chart = useMemo(() => (width > 0 ? chartOf(width) : null), [width]);
  const [focused, setFocused] = useState<number | null>(null);
  const cursor = focused ?? home;
  const inView = useRef(home);
  /** Where the map last scrolled itself to. At either end, that may leave another stage in the line of sight. */
  const aimedAt = useRef<number | null>(null);

  function scrollTo(stage: number): void {
    const frame = scroller.current!;
    inView.current = stage;
    if (chart) frame.scrollTop = chart.stops[stage - 1]![1] * scale - frame.clientHeight * SIGHT;
    aimedAt.current = frame.scrollTop;
    onLook(stage);
  }
  const show = useEffectEvent(scrollTo);
  // After a reload the stars are read only once the page is up, so home can change.
  useLayoutEffect(() => show(home), [home]);
  useLayoutEffect(() => show(inView.current), [chart, scale]);

  function look(): void {
    const { scrollTop, clientHeight } = scroller.current!;
    if (scrollTop === aimedAt.current) return;
    aimedAt.current = null;
    const gaps = chart!.stops.map(([, y]) => Math.abs(y * scale - scrollTop - clientHeight * SIGHT));
    inView.current = gaps.indexOf(Math.min(...gaps)) + 1;
    onLook(inView.current);
  }

  function walk(event: KeyboardEvent): void {
    const stride = STRIDES[event.key];
    if (!stride || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const stage = Math.min(Math.max(cursor + stride, 1), STAGES.length);
    event.currentTarget.querySelector<HTMLElement>(`[data-stage="${stage}"]`)!.focus({ preventScroll: true });
    scrollTo(stage);
  }

  return (
    <div ref={scroller} className={styles.window} tabIndex={-1} onScroll={look}>
      <div ref={ruler} />
      {chart && (
        <div
          className={styles.map}
          style={{ fontSize: 16 * scale, width: ems(chart.width), height: ems(chart.height) }}
          role="group"
          aria-label={t`Map of the Nile`}
        >
          <Terrain chart={chart} />
          <div role="presentation" onKeyDown={walk}>
            <Route
              chart={chart}
              stars={stars}
              next={next}
              cursor={cursor}
              onFocus={(stage) => (setFocused(stage), onLook(stage))}
              onRefuse={onRefuse}
            />
          </div>
        </div>
      )}
    </div>
  );
}
