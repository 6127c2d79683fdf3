/**
 * Cards' motions. A card's element, and with it its button, is always where the state says. Only its
 * picture travels, from where it was last seen to an offset of zero, so no input waits for a motion and
 * no interrupted motion can strand a card.
 */
import { animate } from 'framer-motion/dom/mini';
import type { Point } from './layout';
import type { Place, Placed } from './scene';

const EASE = [0.2, 0.8, 0.2, 1] as const;

/** A picture that is away from its element: how far it was at the start, and what is bringing it home. */
const away = new WeakMap<HTMLElement, Point & { readonly motion?: ReturnType<typeof animate> }>();

let reducedMotion: MediaQueryList | undefined;
const prefersFades = (): boolean =>
  (reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;

/** Ends any motion or drag, and leaves the picture to the style sheet. */
function rest(picture: HTMLElement): void {
  if (!away.has(picture)) return;
  away.get(picture)!.motion?.cancel();
  away.delete(picture);
  picture.removeAttribute('style');
}

/** The picture lies inside its scaled element, so distances on the table shrink by that scale. */
const pose = (scale: number, x: number, y: number, more = ''): string =>
  `translate(${x / scale}px, ${y / scale}px) ${more}`;

export function hold(picture: HTMLElement, scale: number, offset: Point): void {
  rest(picture);
  away.set(picture, offset);
  picture.style.transform = pose(scale, offset.x, offset.y);
}

/** About where the picture is now. Asking the browser would force a layout in the middle of every quick move. */
function offsetOf(picture: HTMLElement): Point {
  const { x = 0, y = 0, motion } = away.get(picture) ?? {};
  const left = motion ? Math.max(0, 1 - motion.time / motion.iterationDuration) ** 3 : 1;
  return { x: x * left, y: y * left };
}

function run(picture: HTMLElement, start: Point, ...[frames, options]: [Frames, Options]): void {
  // Whatever the style sheet hides at rest is seen while it moves.
  picture.style.display = 'block';
  const trip = { ...start, motion: animate(picture, frames, options) };
  away.set(picture, trip);
  void trip.motion.finished.then(() => away.get(picture) === trip && rest(picture));
}

type Frames = Parameters<typeof animate>[1];
type Options = Parameters<typeof animate>[2];

/** `pace` stretches every duration, and 0 is no motion. */
export function travel(picture: HTMLElement, from: Place, to: Placed, pace: number, delay = 0): void {
  const seen = offsetOf(picture);
  rest(picture);
  if (pace === 0) return;
  const start = { x: from.x + seen.x - to.x, y: from.y + seen.y - to.y };
  const size = from.scale / to.scale;
  const at = (x: number, y: number, wide: number, high = wide, tilt = 0): string =>
    pose(to.scale, x, y, `rotate(${tilt}deg) scale(${wide}, ${high})`);

  if (prefersFades() || (to.zone === 'gone' && !to.meets)) {
    if (to.zone === 'stock' || to.zone === 'buried') return;
    return run(
      picture,
      { x: 0, y: 0 },
      { opacity: to.zone === 'gone' ? [1, 0] : [0, 1] },
      { duration: 0.18 * pace },
    );
  }
  if (to.meets) {
    const [x, y] = [to.meets.x - to.x, to.meets.y - to.y];
    const tilt = -Math.sign(x) * 7;
    const met = at(x, y, 1.12 / to.scale, 1.12 / to.scale, tilt);
    // Shrinking to nothing needs no second animation for opacity.
    const transform = [at(start.x, start.y, 1), met, met, at(x, y - to.meets.y * 0.7, 0, 0, tilt * 4)];
    return run(
      picture,
      start,
      { transform },
      { duration: 0.62 * pace, times: [0, 0.34, 0.5, 1], ease: [EASE, 'linear', 'easeIn'] },
    );
  }
  // A card that turns over starts on its edge and opens.
  const turns = (from.zone === 'stock') !== (to.zone === 'stock');
  const first = from.zone === 'gone' ? at(0, -40, 0.3) : at(start.x, start.y, turns ? 0 : size, size);
  run(
    picture,
    start,
    { transform: [first, at(0, 0, 1)] },
    { duration: 0.3 * pace, delay: delay * pace, ease: EASE },
  );
}

/** A dragged card that found no partner. */
export function slideHome(picture: HTMLElement, place: Placed, pace: number): void {
  if (away.has(picture) && !away.get(picture)!.motion) travel(picture, place, place, pace);
}
