/** The shapes of the water and the land, as paths. They follow the route, and are the same every time. */
import { PLACES } from '../../../challenges/journey';
import { seeded } from '../../../engine/shuffle';
import {
  branchesOf,
  coastAt,
  eastEdge,
  farBank,
  FORK,
  ISLANDS,
  MARGIN,
  MOUTH,
  nearBank,
  SOURCE,
  swell,
  waver,
  westEdge,
} from './banks';
import { curve, range, tipOf, written, type Chart, type Point } from './geography';

const [FAIYUM, PHILAE] = [PLACES.indexOf('faiyum'), PLACES.indexOf('philae')];

type Edge = (step: number) => number;

function band({ at }: Chart, one: Edge, other: Edge, from = MOUTH, to = SOURCE, by = 0.5): string {
  const along = (edge: Edge): Point[] => range(from, to, by).map((step) => at(step, edge(step)));
  return `M${curve(along(one))}L${curve(along(other).reverse())}z`;
}

function pool([x, y]: Point, across: number, down: number): string {
  const rim = range(0, 40, 1).map((part): Point => {
    const turn = (part * Math.PI) / 20;
    const size = 1 + 0.07 * Math.sin(3 * turn + y) + 0.04 * Math.sin(5 * turn);
    return [x + across * size * Math.sin(turn), y - down * size * Math.cos(turn)];
  });
  return `M${curve(rim)}z`;
}

/** Strips that run back from the banks, as one path for each crop. */
function fieldsOf({ at }: Chart): string[] {
  const random = seeded('fields');
  const crops = ['', '', '', ''];
  for (const [bank, edge] of [
    [nearBank, eastEdge],
    [farBank, westEdge],
  ] as const)
    for (let step = 0; step < SOURCE - 1;) {
      const end = step + (random() < 0.5 ? 0.25 : 0.5);
      const cuts = [0, 0.35 + random() * 0.3, 0.8 + random() * 0.16];
      const corner = (along: number, cut: number): string =>
        written(at(along, bank(along) + (edge(along) - bank(along)) * cuts[cut]!));
      for (const cut of [0, 1]) {
        const crop = Math.floor(random() * 5);
        if (crop < crops.length)
          crops[crop] +=
            `M${corner(step, cut)} ${corner(end, cut)} ${corner(end, cut + 1)} ${corner(step, cut + 1)}z`;
      }
      step = end;
    }
  return crops;
}

/** The desert climbs from the valley in terraces. This is one of them, on both sides. */
function terrace({ at, width, height }: Chart, level: number): string {
  return [-1, 1]
    .map((side) => {
      const rim = range(FORK - 8, SOURCE, 0.5).map((step): Point => {
        const [x, y] = at(step);
        const away = 190 + width * (0.1 + level * 0.13) + 900 * swell(step, FORK - 8, 7);
        return [(x + width / 2 - 90) / 2 + side * away + 34 * waver(y / 70, level * 3 + side), y];
      });
      return `M${curve(rim)}V${height + MARGIN}H${width / 2 + side * (width + MARGIN)}V${rim[0]![1]}z`;
    })
    .join('');
}

/** One outline, so that the river's mouth and the lake round Philae have no corners. */
function seaAndRiver({ at, landmarkWidth }: Chart, shore: readonly Point[]): string {
  const steps = range(0, SOURCE, 0.5);
  const east = steps.map((step) => at(step, nearBank(step)));
  const west = steps.slice(1).map((step): Point => {
    const [x, y] = at(step, farBank(step));
    return [x - 1.55 * landmarkWidth * Math.exp(-(((step - tipOf(PHILAE) - 0.25) / 2.8) ** 4)), y];
  });
  const outline = [
    ...shore.filter(([x]) => x < west[0]![0] - 30),
    at(-0.25, farBank(0) - 6),
    ...west,
    ...[...east].reverse(),
    at(-1, nearBank(0)),
    ...shore.filter(([x]) => x > east[0]![0] + 50),
  ];
  return `M${curve(outline)}V-9H${-MARGIN}z`;
}

export interface Land {
  readonly terraces: readonly string[];
  readonly green: readonly string[];
  readonly fields: readonly string[];
  readonly water: string;
  readonly streams: string;
  readonly channel: string;
  readonly coast: string;
  readonly islands: string;
}

export function landOf(chart: Chart): Land {
  const { at, sites, width, landmarkWidth } = chart;
  const shore = range(-MARGIN, width + MARGIN, 20).map((x): Point => [x, coastAt(chart, x)]);
  const coast = `M${curve(shore)}`;
  const below = (place: number): Point => [sites[place]![0], sites[place]![1] + landmarkWidth * 0.26];
  const [west, east] = branchesOf(chart) as [Point[], Point[]];
  const outside = (branch: Point[], side: number): Point[] =>
    branch.map(([x, y], index) => [x + side * (60 + index * 3 + 18 * waver(index, side)), y + 30]);
  const midstream = (step: number): number => (nearBank(step) + farBank(step)) / 2;
  const deep = (side: number) => (step: number) =>
    midstream(step) +
    side *
      (nearBank(step) - farBank(step)) *
      (0.27 + 0.1 * waver(step * 1.3, side)) *
      Math.sqrt(Math.min(1, step / 2));
  const islandEdge = (middle: number, side: number) => (step: number) =>
    midstream(middle) -
    16 +
    side * (19 + 5 * waver(step * 4, side)) * Math.sqrt(1 - ((step - middle) / 0.75) ** 2);
  return {
    terraces: [0, 1, 2].map((level) => terrace(chart, level)),
    green: [
      band(chart, eastEdge, westEdge),
      `M${curve([...outside(west, -1).reverse(), at(FORK - 2, -150), at(FORK + 2), ...outside(east, 1)])}V0H${west.at(-1)![0]}z`,
      pool(below(FAIYUM), landmarkWidth * 0.85, landmarkWidth * 0.6),
      pool(sites[PHILAE]!, landmarkWidth * 1.2, landmarkWidth * 0.95),
    ],
    fields: fieldsOf(chart),
    water: seaAndRiver(chart, shore),
    streams: [west, east, [below(FAIYUM), at(tipOf(FAIYUM) + 1, -130), at(tipOf(FAIYUM) + 1.5, -70)]]
      .map((stream) => `M${curve(stream)}`)
      .join(''),
    channel: band(chart, deep(1), deep(-1), 0),
    coast,
    islands: ISLANDS.map((step) =>
      band(chart, islandEdge(step, 1), islandEdge(step, -1), step - 0.75, step + 0.75, 0.25),
    ).join(''),
  };
}
