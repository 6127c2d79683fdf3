/** The route up the Nile, laid out for a width. All else on the map is placed by it. North is at the top. */
import { PLACES, STAGES, STAGES_PER_PLACE } from '../../../challenges/journey';

export type Point = readonly [x: number, y: number];

/** The route is measured in steps, from one stop to the next. A spare step parts two places. */
const STEPS_PER_PLACE = STAGES_PER_PLACE + 1;
/** Each place has one bend, whose tip is this many steps after its first stop. */
const TIP = 3;
const SAMPLES_PER_STEP = 4;
/** How far each bend swings to the east: one in the sea, the ten places', and two past the map's foot. */
const BENDS = [0.55, 1, -1, 0.85, -0.92, 1, -0.95, 0.9, -1, 1, -1, 0.2, -0.3];
const [HEAD_ROOM, FOOT_ROOM] = [170, 290];

export const stepOf = (stage: number): number => stage - 1 + Math.floor((stage - 1) / STAGES_PER_PLACE);
export const tipOf = (place: number): number => place * STEPS_PER_PLACE + TIP;

export interface Chart {
  /** In the chart's units, which are pixels on a phone. */
  readonly width: number;
  readonly height: number;
  /** A point of the route, or one that lies `aside` of it: to the east, or if negative towards the river. */
  readonly at: (step: number, aside?: number) => Point;
  readonly stops: readonly Point[];
  /** The middle of each landmark, in the crook of its bend. */
  readonly sites: readonly Point[];
  readonly landmarkWidth: number;
}

/** The headings from one tip to the next. A river's heading swings as a sine does, which keeps its bends round. */
function headingsAcross(across: number, pace: number): number[] {
  const count = STEPS_PER_PLACE * SAMPLES_PER_STEP;
  const swinging = (most: number): number[] =>
    Array.from({ length: count }, (_, index) => most * Math.sin((Math.PI * index) / count));
  let most = 0;
  for (let round = 0; round < 12; round++) {
    const reached = swinging(most).reduce((sum, heading) => sum + pace * Math.sin(heading), 0);
    most += (1.5 * (across - reached)) / (count * pace);
  }
  return swinging(most);
}

/** A wider chart has wider bends, so that a place takes about one screen of any shape. */
export function chartOf(width: number): Chart {
  const reach = Math.min(Math.max(width * 0.45 - 56, 80), 330);
  const pace = (50 + reach / 9.5) / SAMPLES_PER_STEP;
  const headings = BENDS.slice(1).flatMap((bend, index) =>
    headingsAcross((bend - BENDS[index]!) * reach, pace),
  );
  // The route keeps to the east bank, so it lies a little east of the middle.
  let [x, y] = [width / 2 + 36 + BENDS[0]! * reach, 0];
  const samples = headings.map((heading) => {
    [x, y] = [x + pace * Math.sin(heading), y + pace * Math.cos(heading)];
    return { x, y, heading };
  });
  const sampleAt = (step: number): (typeof samples)[number] =>
    samples[Math.round((step - tipOf(-1)) * SAMPLES_PER_STEP)]!;

  function at(step: number, aside = 0): Point {
    const { x, y, heading } = sampleAt(step);
    return [x + aside * Math.cos(heading), y - aside * Math.sin(heading) - sampleAt(0).y + HEAD_ROOM];
  }

  const stops = STAGES.map((stage) => at(stepOf(stage)));
  const landmarkWidth = 120 + reach / 3.5;
  const crook = landmarkWidth * 0.95 - 16;
  // The lighthouse stands a step higher, on the coast.
  const sites = PLACES.map((_, place) =>
    at(tipOf(place) - (place === 0 ? 1.25 : 0), BENDS[place + 1]! > 0 ? -crook - 76 : crook),
  );
  return { width, height: stops.at(-1)![1] + FOOT_ROOM, at, stops, sites, landmarkWidth };
}

/** An em of the map is 16 of the chart's units. */
export const ems = (units: number): string => `${units / 16}em`;

/** From one number to another, both included. */
export const range = (from: number, to: number, by: number): number[] =>
  Array.from({ length: Math.floor((to - from) / by) + 1 }, (_, index) => from + index * by);

export const written = ([x, y]: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A smooth line from the first point to the last, drawn towards those between. */
export function curve(points: readonly Point[]): string {
  const bows = points.slice(1, -1).map(([x, y], index) => {
    const [nextX, nextY] = points[index + 2]!;
    return `Q${written([x, y])} ${written([(x + nextX) / 2, (y + nextY) / 2])}`;
  });
  return `${written(points[0]!)}${bows.join('')}L${written(points.at(-1)!)}`;
}

/** The route between two stages, as a path. */
export const routeBetween = (chart: Chart, from: number, to: number): string =>
  `M${curve(range(stepOf(from), stepOf(to), 0.5).map((step) => chart.at(step)))}`;
