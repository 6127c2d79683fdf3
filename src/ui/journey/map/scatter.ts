/** What is dotted about the map, clear of the stops and the landmarks. It is the same every time. */
import { PLACES } from '../../../challenges/journey';
import { seeded } from '../../../engine/shuffle';
import type { Feature } from './features';
import { range, type Chart, type Point } from './geography';
import { branchesOf, coastAt, eastEdge, farBank, ISLANDS, MARGIN, nearBank, SOURCE, westEdge } from './banks';

export interface Dot {
  readonly feature: Feature;
  readonly at: Point;
  readonly size: number;
}

/** A feature that is named twice is twice as common. */
const ON_BANKS: readonly Feature[] = ['palms', 'palms', 'palm', 'palm', 'palm', 'palms', 'village'];
const IN_DELTA: readonly Feature[] = ['plots', 'palms', 'plots', 'reeds', 'plots', 'village', 'ibis', 'palm'];
const IN_NORTH: readonly Feature[] = ['dunes', 'dunes', 'ripples', 'dunes', 'ripples', 'pyramids'];
const IN_SOUTH: readonly Feature[] = ['cliffs', 'dunes', 'cliffs', 'ripples', 'dunes', 'ripples'];

export function scatter(chart: Chart): Dot[] {
  const { at, width, height, sites, landmarkWidth } = chart;
  const random = seeded('nile');
  const oneOf = (features: readonly Feature[]): Feature => features[Math.floor(random() * features.length)]!;
  const dots: Dot[] = [];
  const taken: { readonly at: Point; readonly room: number }[] = [];
  const keepClear = (point: Point, room: number): void => void taken.push({ at: point, room });
  const isClear = ([x, y]: Point, room: number): boolean =>
    taken.every((other) => (x - other.at[0]) ** 2 + (y - other.at[1]) ** 2 > (room + other.room) ** 2);
  function put(feature: Feature, point: Point, room: number, size = 0.85 + random() * 0.3): void {
    const afloat = feature === 'waves' || feature === 'compass';
    if (!isClear(point, room * size) || (!afloat && point[1] < coastAt(chart, point[0] - 20) + 24)) return;
    keepClear(point, room * size);
    dots.push({ feature, at: point, size });
  }

  for (const [x, y] of sites) keepClear([x, y + 22], landmarkWidth * 0.6);
  for (const point of branchesOf(chart).flat()) keepClear(point, 16);
  for (const step of range(0, SOURCE, 0.5)) keepClear(at(step), 24);
  keepClear(sites[PLACES.indexOf('philae')]!, landmarkWidth * 1.15);
  put('compass', [sites[0]![0] - 14, Math.min(96, sites[0]![1] - 170)], 44, 1);

  for (const step of ISLANDS) put('palm', at(step, (nearBank(step) + farBank(step)) / 2 - 16), 12, 0.8);
  for (const step of range(0, SOURCE, 0.5)) {
    if (random() < 0.3) put(random() < 0.8 ? 'reeds' : 'ibis', at(step, farBank(step) - 4), 13);
    if (random() < 0.4) put('waves', at(step, nearBank(step) - 18 - random() * 20), 12, 0.6);
    for (const edge of [eastEdge(step), westEdge(step)])
      if (random() < 0.45) put(oneOf(ON_BANKS), at(step, edge + random() * 20 - 10), 18);
  }

  for (const step of range(-2, SOURCE, 1))
    keepClear(at(step, (eastEdge(step) + westEdge(step)) / 2), (eastEdge(step) - westEdge(step)) / 2);
  const [west, east] = branchesOf(chart) as [Point[], Point[]];
  const shoreOf = (branch: Point[], y: number): number =>
    (branch.find((point) => point[1] < y) ?? branch.at(-1)!)[0];
  for (let tries = 0; tries < (width * height) / 5000 + 700; tries++) {
    const [x, y] = [random() * (width + MARGIN) - 20, random() * height];
    const inland = y - coastAt(chart, x);
    const pastDelta = y < east[0]![1] ? Math.max(shoreOf(west, y) - x, x - shoreOf(east, y)) : Infinity;
    if (inland < -34) put('waves', [x, y], 26);
    else if (inland < 40) continue;
    else if (pastDelta < 190) {
      if (pastDelta < 60) put(oneOf(IN_DELTA), [x, y], 28);
    } else if (random() < 0.05) put('caravan', [x, y], 62, 0.9);
    else put(oneOf(y < height * 0.45 ? IN_NORTH : IN_SOUTH), [x, y], 62, 0.7 + random() * 0.5);
  }
  return dots.sort((a, b) => a.at[1] - b.at[1]);
}
