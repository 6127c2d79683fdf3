import { expect, test } from 'vitest';
import { layoutTable } from '../../src/ui/table/layout';
import { ALL_GAMES } from '../support/positions';

const ROOMS = [
  [320, 412],
  [360, 480],
  [390, 690],
  [372, 320],
  [617, 390],
  [768, 840],
  [1224, 706],
  [2344, 1246],
];

test.each(ALL_GAMES)('$name fits every table, with the piles clear of the board and each other', (game) => {
  for (const [width, height] of ROOMS) {
    for (const leftHanded of [false, true]) {
      const layout = layoutTable(game, { width, height, offCentre: width > 1000 ? -108 : 0 }, leftHanded);
      const { cardWidth, cardHeight, slots, stock, stockTop, waste } = layout;
      const piles = { open: [stock, stockTop, waste], closed: [stock, waste], refill: [stock] }[game.stock];
      const all = [...slots, ...piles];
      const overlap = (a, b) =>
        a !== b && Math.abs(a.x - b.x) < cardWidth && Math.abs(a.y - b.y) < cardHeight;
      expect(
        all.filter(({ x, y }) => x < 0 || y < 0 || x + cardWidth > width || y + cardHeight > height),
      ).toEqual([]);
      expect(piles.filter((pile) => all.some((other) => overlap(pile, other)))).toEqual([]);
    }
  }
});

test('the left-handed layout moves the stock and keeps the order of the board', () => {
  const [right, left] = [false, true].map((hand) =>
    layoutTable(ALL_GAMES[0], { width: 360, height: 600, offCentre: 0 }, hand),
  );
  expect([right.stock.x > right.waste.x, left.stock.x < left.waste.x]).toEqual([true, true]);
  expect(left.slots[21].x).toBeLessThan(left.slots[27].x);
});
