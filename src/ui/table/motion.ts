/**
 * Cards' motions. A card's element, and with it its button, is always where the state says. Only its
 * picture travels, from where it was last seen to an offset of zero, so no input waits for a motion and
 * no interrupted motion can strand a card.
 */
import { animate } from 'framer-motion/dom/mini';
import type { Settings } from '../../progress/settings';
import type { Point } from './layout';
import type { Placement } from './placement';

export type Spot = Pick<Placement, 'x' | 'y' | 'zone' | 'tilt' | 'order'>;
type Controls = ReturnType<typeof animate>;

const PACE: Record<Settings['speed'], number> = { slow: 1.7, normal: 1, fast: 0.55, off: 0 };
const EASE = [0.2, 0.8, 0.2, 1] as const;

/** A picture that is away from its element: how far it was at the start, and what is bringing it home. */
interface Away extends Point {
  readonly controls: readonly Controls[];
}

const away = new WeakMap<HTMLElement, Away>();

let reducedMotion: MediaQueryList | undefined;
const prefersFades = (): boolean =>
  (reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;

/** Ends any motion or drag, and leaves the picture to the style sheet. */
export function rest(picture: HTMLElement): void {
  if (!away.has(picture)) return;
  away.get(picture)!.controls.forEach((controls) => controls.cancel());
  away.delete(picture);
  picture.removeAttribute('style');
  picture.lastElementChild!.removeAttribute('style');
}

export function hold(picture: HTMLElement, offset: Point): void {
  rest(picture);
  away.set(picture, { ...offset, controls: [] });
  picture.style.transform = `translate(${offset.x}px, ${offset.y}px)`;
}

/** About where the picture is now. Asking the browser would force a layout in the middle of every quick move. */
function offsetOf(picture: HTMLElement): Point {
  const { x = 0, y = 0, controls: [motion] = [] } = away.get(picture) ?? {};
  const left = motion ? Math.max(0, 1 - motion.time / motion.iterationDuration) ** 3 : 1;
  return { x: x * left, y: y * left };
}

/** The transform that shows the picture of a card at `home` somewhere else: `x` and `y` away, at another tilt and scale. */
const poser =
  (home: Spot) =>
  (x: number, y: number, tilt: number, scaleX = 1, scaleY = scaleX): string =>
    `rotate(${-home.tilt}deg) translate(${x}px, ${y}px) rotate(${tilt}deg) scale(${scaleX}, ${scaleY})`;

/** `via` is where a removed card meets its partner. */
export function travel(
  picture: HTMLElement,
  from: Spot,
  to: Spot,
  via: Point | null,
  speed: Settings['speed'],
  dealing: boolean,
): void {
  const pace = PACE[speed];
  const seen = offsetOf(picture);
  rest(picture);
  if (pace === 0 || (to.zone === 'gone' && from.zone === 'gone')) return;
  const [x, y] = [from.x + seen.x - to.x, from.y + seen.y - to.y];
  const pose = poser(to);
  const start = pose(x, y, from.tilt);
  const end = pose(0, 0, to.tilt);

  function run(...controls: Controls[]): void {
    const motion = { x, y, controls };
    away.set(picture, motion);
    // What is out of sight at rest is hidden, not just transparent, so that it costs nothing to paint.
    const shown = controls.length > 1 ? picture.lastElementChild : to.zone === 'gone' ? picture : null;
    if (shown instanceof HTMLElement) shown.style.visibility = 'visible';
    void controls[0]!.finished.then(() => away.get(picture) === motion && rest(picture));
  }

  if (prefersFades()) {
    const fade =
      to.zone === 'gone'
        ? { opacity: [1, 0], transform: [start, start] }
        : { opacity: [from.zone === to.zone ? 1 : 0, 1] };
    return run(animate(picture, fade, { duration: 0.18 * pace }));
  }
  if (to.zone === 'gone') {
    const met = via ? pose(via.x - to.x, via.y - to.y, 0, 1.08) : start;
    const frames = { transform: [start, met, met, pose(0, 0, 14, 0.45)], opacity: [1, 1, 1, 0] };
    const options = { duration: (via ? 0.62 : 0.3) * pace, times: [0, 0.34, 0.48, 1] };
    return run(animate(picture, frames, { ...options, ease: [EASE, 'linear', 'easeIn'] }));
  }
  const staggered = dealing || to.zone === 'fan' || (from.zone === 'waste' && to.zone === 'stock');
  const options = {
    duration: (to.zone === 'fan' ? 0.7 : 0.28) * pace,
    delay: staggered ? to.order * (to.zone === 'stock' ? 0.006 : 0.016) * pace : 0,
  };
  // One motion for each card, as thirty start together: it leaves the stock on its edge, unseen, and opens.
  if (dealing)
    return run(animate(picture, { transform: [pose(x, y, 0, 0, 1), end] }, { ...options, ease: EASE }));
  if ((from.zone === 'stock') === (to.zone === 'stock')) {
    const frames =
      from.zone === 'gone'
        ? { transform: [pose(x, y, 0, 0.45), end], opacity: [0, 1] }
        : { transform: [start, end] };
    return run(animate(picture, frames, { ...options, ease: EASE }));
  }
  // The card turns over: it narrows to an edge halfway, and there the back comes or goes.
  const [before, after] = from.zone === 'stock' ? [1, 0] : [0, 1];
  run(
    animate(
      picture,
      { transform: [start, pose(x / 2, y / 2, 0, 0.02, 1.05), end] },
      { ...options, times: [0, 0.4, 1], ease: ['easeIn', EASE] },
    ),
    animate(
      picture.lastElementChild!,
      { opacity: [before, before, after, after] },
      { ...options, times: [0, 0.4, 0.4, 1], ease: 'linear' },
    ),
  );
}

/** A dragged card that found no partner. */
export function slideHome(picture: HTMLElement, speed: Settings['speed']): void {
  if (away.get(picture)?.controls.length !== 0) return;
  const home: Spot = { x: 0, y: 0, zone: 'board', tilt: 0, order: 0 };
  travel(picture, home, home, null, speed, false);
}
