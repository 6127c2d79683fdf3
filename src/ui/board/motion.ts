/**
 * Cards' motions. A picture's style always says where the state has put it, and a motion only shows how
 * it got there. So no input waits for a motion, and no interrupted motion can strand a card.
 */
import type { animate as Animate } from 'framer-motion/dom/mini';
import type { Point } from './layout';
import { inView, isRemoved, type Place } from './places';

const EASE = [0.2, 0.8, 0.2, 1] as const;

/** A card's element, which is drawn `size` times as large as a card of the board so that it stays sharp. */
export interface Picture {
  readonly element: HTMLElement;
  place: Place;
  size: number;
  /** While it is away from its place: where it set out from or is held, and what is bringing it there. */
  trip?: Point & { readonly motion?: ReturnType<typeof Animate> };
}

let animate: typeof Animate | undefined;

/** The page opens on cards at rest, so the library can come after the first paint. */
export const startMotion = (library: typeof Animate): void => void (animate = library);

let reducedMotion: MediaQueryList | undefined;
const prefersFades = (): boolean =>
  (reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;

/** In whole pixels, since a layer between two is blurred. A card that is turning over is seen `onEdge`. */
function pose({ size }: Picture, { x, y, scale, tilt }: Place, onEdge = false): string {
  const shown = scale / size;
  return `translate(${Math.round(x)}px, ${Math.round(y)}px) rotate(${tilt}deg) scale(${onEdge ? 0 : shown}, ${shown})`;
}

/** Ends any motion or drag. */
export function settle(picture: Picture): void {
  const { element, place, trip } = picture;
  trip?.motion?.cancel();
  picture.trip = undefined;
  if (trip) delete element.dataset.away;
  element.style.transform = pose(picture, place);
}

export function hold(picture: Picture, at: Point): void {
  picture.trip?.motion?.cancel();
  picture.trip = at;
  picture.element.dataset.away = 'held';
  picture.element.style.transform = pose(picture, { ...picture.place, ...at, tilt: 3 });
}

/** About where the picture is now. Asking the browser would force a layout in the middle of every quick move. */
export function seenAt({ place, trip }: Picture): Place {
  if (!trip) return place;
  const { x, y, motion } = trip;
  const left = motion ? Math.max(0, 1 - motion.time / motion.iterationDuration) ** 3 : 1;
  return { ...place, x: place.x + (x - place.x) * left, y: place.y + (y - place.y) * left };
}

type Frames = Parameters<typeof Animate>[1];
type Options = Parameters<typeof Animate>[2];

function run(picture: Picture, { x, y }: Point, frames: Frames, options: Options): void {
  if (!animate) return;
  picture.element.dataset.away = 'moving';
  const trip = (picture.trip = { x, y, motion: animate(picture.element, frames, options) });
  void trip.motion.finished.then(() => picture.trip === trip && settle(picture));
}

interface Way {
  /** Stretches every duration; 0 for no motion. */
  readonly pace: number;
  readonly delay?: number;
  /** For a card just removed: where it meets its partner on the way to the heap. */
  readonly meets?: Point;
}

/** Shows how a picture came to its place. */
export function travel(picture: Picture, from: Place, { pace, delay = 0, meets }: Way): void {
  const to = picture.place;
  settle(picture);
  if (pace === 0 || !(inView(from) || inView(to)) || (from.x === to.x && from.y === to.y)) return;
  if (prefersFades()) {
    // A fan shifts along at every turn, and would blink if all its cards faded in.
    if (inView(to) && to.zone !== 'fanned') run(picture, to, { opacity: [0, 1] }, { duration: 0.18 * pace });
  } else if (meets) {
    const tilt = Math.sign(from.x - meets.x) * 7;
    const met = pose(picture, { ...from, ...meets, scale: Math.max(1.1, from.scale * 0.9), tilt });
    const transform = [pose(picture, from), met, met, pose(picture, to)];
    const ease = [EASE, 'linear', [0.5, 0, 0.2, 1]] as const;
    run(picture, meets, { transform }, { duration: 0.72 * pace, times: [0, 0.28, 0.42, 1], ease: [...ease] });
  } else {
    const transform = [pose(picture, from, from.zone === 'stock'), pose(picture, to, to.zone === 'stock')];
    const duration = isRemoved(from) || isRemoved(to) ? 0.4 : 0.28;
    run(picture, from, { transform }, { duration: duration * pace, delay: delay * pace, ease: EASE });
  }
}
