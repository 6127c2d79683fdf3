/** Where things lie on the map. They are written for a tall map with north at the top; a wide one has north on the left. */
import { seeded } from '../../engine/shuffle';

export type Point = readonly [x: number, y: number];

const pairs = (text: string): Point[] =>
  text.split(', ').map((point) => point.split(' ').map(Number) as [number, number]);

const COURSES = {
  coast: pairs('-900 150, -300 70, -40 130, 70 150, 150 85, 250 70, 350 110, 470 125, 800 70, 1300 130'),
  nile: pairs(
    '215 355, 240 430, 325 510, 330 610, 235 700, 185 800, 205 900, 285 965, 265 1035, 180 1090, 175 1190, 235 1290, 290 1390, 300 1480, 250 1600, 270 2000',
  ),
  westBranch: pairs('215 355, 190 290, 195 200, 165 130, 160 70'),
  eastBranch: pairs('215 355, 228 280, 232 190, 275 130, 290 70'),
  canal: pairs('195 770, 165 735, 110 730'),
  delta: pairs('215 385, 140 290, 60 120, 220 40, 385 110, 345 280, 215 385'),
};

/** The middle of each place's picture, and the spot on the river where the boat waits for it. */
export const SITES = pairs(
  '85 125, 315 250, 95 410, 195 555, 78 700, 312 800, 105 965, 310 1130, 232 1272, 125 1450',
);
export const MOORINGS = pairs(
  '186 172, 224 300, 242 432, 334 565, 222 715, 185 815, 270 950, 172 1150, 281 1368, 298 1490',
);

export interface Chart {
  readonly width: number;
  readonly height: number;
  readonly at: (point: Point) => Point;
}

export const TALL: Chart = { width: 400, height: 1570, at: (point) => point };
export const WIDE: Chart = { width: 1570, height: 640, at: ([x, y]) => [y, 310 - (x - 200) * 1.55] };

/** A smooth line through the points of a course: a Catmull-Rom spline, as Bézier curves. */
export function pathOf(chart: Chart, course: keyof typeof COURSES): string {
  const points = COURSES[course].map(chart.at);
  const handle = (index: number, side: 1 | -1): string => {
    const [before = points[index]!, here, after = here] = [
      points[index - 1],
      points[index]!,
      points[index + 1],
    ];
    return here.map((value, axis) => Math.round(value + (side * (after[axis]! - before[axis]!)) / 6)).join();
  };
  const curves = points
    .slice(1)
    .map((point, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${point.join()}`);
  return `M${points[0]!.join()}${curves.join('')}`;
}

export type Feature = 'waves' | 'palms' | 'dune' | 'cliffs';

/** Points close together along every stream. */
const WATER = [COURSES.nile, COURSES.westBranch, COURSES.eastBranch, COURSES.canal].flatMap((course) =>
  course.slice(1).flatMap(([x, y], index) => {
    const [fromX, fromY] = course[index]!;
    return [0, 0.25, 0.5, 0.75].map((part): Point => [x + (fromX - x) * part, y + (fromY - y) * part]);
  }),
);

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

function featureAt([x, y]: Point, fromWater: number, chance: number): Feature | null {
  if (y < 175) return y < 45 ? 'waves' : null;
  if (fromWater < 80) return fromWater > 32 && fromWater < 48 && chance < 0.6 ? 'palms' : null;
  if (y < 340 && x > 50 && x < 410) return null;
  return chance < y / 3000 ? 'cliffs' : 'dune';
}

interface Dot {
  readonly feature: Feature;
  readonly at: Point;
  readonly size: number;
}

/** What is dotted about the land and sea, clear of the places and beyond the map's edges. It is the same every time. */
export function scatter(chart: Chart): Dot[] {
  const random = seeded('nile');
  const water = WATER.map(chart.at);
  const taken = SITES.map(chart.at).map(([x, y]) => ({ at: [x, y + 12] as Point, room: 72 }));
  const dots: Dot[] = [];
  for (let tries = 0; tries < 1200; tries++) {
    const point: Point = [random() * 800 - 200, random() * 1750 - 90];
    const at = chart.at(point);
    const feature = featureAt(point, Math.min(...water.map((each) => distance(at, each))), random());
    const size = feature === 'dune' || feature === 'cliffs' ? 0.6 + random() * 0.8 : 1;
    const room = feature === 'palms' ? 14 : 46 * size;
    if (!feature || taken.some((other) => distance(at, other.at) < room + other.room)) continue;
    taken.push({ at, room });
    dots.push({ feature, at, size });
  }
  return dots.sort((a, b) => a.at[1] - b.at[1]);
}
