import { expect, test } from 'vitest';
import { STAGES } from '../../src/challenges/journey';
import { datesOfMonth } from '../../src/notation/dates';
import { chartOf, range } from '../../src/ui/journey/map/geography';
import { landOf } from '../../src/ui/journey/map/land';
import { nextStage } from '../../src/ui/journey/map/nextStage';
import { reliefOf } from '../../src/ui/today/reliefs';

const WIDTHS = range(300, 1500, 10);
const STOP = 44;

test('at every width the stops run south, within the chart, and none lies on another', () => {
  for (const width of WIDTHS) {
    const { stops } = chartOf(width);
    const misplaced = STAGES.filter((stage) => {
      const [[x, y], [lastX, lastY] = [0, 0]] = [stops[stage - 1], stops[stage - 2]];
      const gap = Math.max(Math.abs(x - lastX), y - lastY);
      return y <= lastY || gap < STOP || x < STOP / 2 || x > width - STOP / 2;
    });
    expect(misplaced, `at ${width}`).toEqual([]);
  }
});

test('from 320 px every landmark is whole, and clear of the stops', () => {
  for (const width of WIDTHS.filter((each) => each >= 320)) {
    const { stops, sites, landmarkWidth } = chartOf(width);
    const half = landmarkWidth / 2;
    const misplaced = sites.filter(
      ([x, y]) =>
        x < half ||
        x > width - half ||
        stops.some((stop) => Math.max(Math.abs(stop[0] - x), Math.abs(stop[1] - y)) < half + STOP / 2),
    );
    expect(misplaced, `at ${width}`).toEqual([]);
  }
});

test.each([300, 700, 1500])('the land can be drawn %i wide', (width) => {
  expect(JSON.stringify(landOf(chartOf(width)))).not.toMatch(/NaN|undefined/);
});

test.each([
  ['a new player', [], undefined, 1],
  ['past stages that were skipped', [1, 2, 5], undefined, 6],
  ['on from the stage just won', [1, 2, 3, 5], 3, 4],
  ['back at a skipped stage while the next place is closed', [1, 2, 10], undefined, 3],
  ['at the next place after seven wins', range(1, 7, 1), 7, 11],
  ['at the place reached, after a win at an earlier one', [...range(1, 8, 1), 11], 8, 12],
  ['at the place reached, whatever a link has opened', [1, 55], 55, 2],
  ['at what is left once the last place is passed', STAGES.filter((stage) => stage !== 18), undefined, 18],
  ['at no stage once all are won', STAGES, 100, null],
])('the boat waits: %s', (_, won, justWon, next) => {
  expect(nextStage((stage) => (won.includes(stage) ? 2 : 0), justWon)).toBe(next);
});

test('no two stones of a week have the same relief', () => {
  const reliefs = datesOfMonth('2027-01').map(reliefOf);
  for (const start of range(0, 24, 1)) expect(new Set(reliefs.slice(start, start + 7)).size).toBe(7);
});
