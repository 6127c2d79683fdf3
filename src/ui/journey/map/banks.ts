/** Where water meets land, and fields meet desert. */
import { range, stepOf, tipOf, type Chart, type Point } from './geography';

/** How far the land runs on past the chart's sides, to fill the window under the plaque. */
export const MARGIN = 400;
/** The steps between which the river is drawn: from out at sea to past the map's foot. */
export const [MOUTH, SOURCE] = [-2, 120];
/** The step at which the delta's branches part. */
export const FORK = 21;

/** Between -1 and 1, smooth, and with no repeat that the eye can find. */
export const waver = (along: number, seed: number): number =>
  0.55 * Math.sin(along * 0.83 + seed * 2.1) +
  0.3 * Math.sin(along * 1.91 + seed * 5.3) +
  0.15 * Math.sin(along * 4.3 + seed);
export const swell = (along: number, middle: number, spread: number): number =>
  Math.exp(-(((along - middle) / spread) ** 2));

/** The steps at which the river parts round an island. */
export const ISLANDS = [18.5, 30, 52, 61.5, 74.5, 82];

/** Each of these is a distance aside of the route. */
export const nearBank = (step: number): number => -33 + 8 * waver(step * 1.2, 1);
export const farBank = (step: number): number =>
  -92 +
  11 * waver(step * 0.8, 2) -
  ISLANDS.reduce((sum, island) => sum + 58 * swell(step, island, 1.7), 0) -
  110 * swell(step, stepOf(100) + 1, 5);
/** The valley narrows towards the south. */
const greenDepth = (step: number, seed: number): number => 82 - step * 0.45 + 24 * waver(step * 0.7, seed);
export const eastEdge = (step: number): number => 22 + greenDepth(step, 3);
export const westEdge = (step: number): number => farBank(step) - greenDepth(step, 4) * 0.8;

/** Where the land begins. The sea reaches down to Alexandria's lighthouse. */
export function coastAt({ at, sites }: Chart, x: number): number {
  const [[, harbourY], [mouthX, mouthY]] = [sites[0]!, at(-1, -60)];
  const west = 1 / (1 + Math.exp((x - mouthX + 112) / 26));
  return mouthY + (harbourY + 22 - mouthY) * west + 12 * waver(x / 45, 5);
}

/** The middle lines of the delta's side branches, from the river to the sea. */
export function branchesOf(chart: Chart): Point[][] {
  const { at, sites, landmarkWidth } = chart;
  const [west, east] = [at(tipOf(1), -100)[0], Math.max(at(tipOf(0))[0], sites[1]![0])];
  const toSea = ([fromX, fromY]: Point, toX: number): Point[] =>
    range(0, 32, 1).map((index) => {
      const part = index / 32;
      return [
        fromX + (toX - fromX) * (1 - (1 - part) ** 3) + 30 * Math.min(1, part * 5) * waver(part * 19, toX),
        fromY + (coastAt(chart, toX) - 30 - fromY) * part ** 1.3,
      ];
    });
  return [
    toSea(at(tipOf(1) - 2, -70), Math.min(west, sites[0]![0]) - landmarkWidth),
    toSea(at(FORK, -50), east + landmarkWidth),
  ];
}
