import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { CAPTION, HEAP_SCALE } from '../../src/ui/board/fitBoard';
import { layoutTable } from '../../src/ui/board/layout';
import { shapeOf } from '../../src/ui/table/view';
import { ALL_GAMES } from '../support/positions';

const ROOMS = [
  [320, 290],
  [320, 410],
  [390, 686],
  [280, 320],
  [600, 390],
  [580, 280],
  [768, 850],
  [1154, 470],
  [1228, 720],
  [2348, 1260],
];

test.each(ALL_GAMES)(
  '$id fits every table, with the piles clear of the board and each other',
  ({ rules }) => {
    for (const [width, height] of ROOMS) {
      for (const leftHanded of [false, true]) {
        const layout = layoutTable(
          shapeOf(rules, 0),
          { width, height, offCentre: width > 1000 ? -106 : 0 },
          { leftHanded },
        );
        const { cardWidth, cardHeight, pileScale, slots, stock, stockTop, wastes, spread } = layout;
        const box = ({ x, y }, scale = 1, wider = 0, taller = 0) => ({
          left: x - (cardWidth * scale) / 2,
          right: x + (cardWidth * scale) / 2 + wider,
          top: y - (cardHeight * scale) / 2,
          bottom: y + (cardHeight * scale) / 2 + taller,
        });
        const flanked = layout.arrangement === 'flanked';
        const caption = flanked ? 0 : CAPTION.height;
        const mirrored = leftHanded && layout.arrangement === 'under';
        const tray = box(mirrored ? stockTop : stock, pileScale, Math.abs(stockTop.x - stock.x), caption);
        const piles = [
          ...(rules.stock === 'none' ? [] : [{ ...tray, left: tray.left - (flanked ? CAPTION.width : 0) }]),
          ...wastes.map((waste) => box(waste, pileScale, 2 * spread, caption)),
          box(layout.heap, pileScale * HEAP_SCALE),
        ];
        const all = [...slots.map((slot) => box(slot)), ...piles];
        const overlap = (a, b) =>
          a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        const room = `${width}×${height}`;
        expect(
          all.filter((b) => b.left < 0 || b.top < 0 || b.right > width || b.bottom > height),
          room,
        ).toEqual([]);
        expect(
          piles.filter((pile) => all.some((other) => overlap(pile, other))),
          room,
        ).toEqual([]);
        expect(
          wastes.every(({ x }) => (mirrored ? x < stockTop.x : x > stockTop.x)),
          room,
        ).toBe(true);
      }
    }
  },
);

test.each(ALL_GAMES)('$id fills an upright phone', ({ rules }) => {
  const { area, stock, cardHeight, pileScale } = layoutTable(shapeOf(rules, 0), { width: 390, height: 686 });
  const foot =
    rules.stock === 'none'
      ? area.y + area.height / 2
      : stock.y + (cardHeight * pileScale) / 2 + CAPTION.height;
  expect(area.width / 390).toBeGreaterThan(0.95);
  expect((foot - (area.y - area.height / 2)) / 686).toBeGreaterThan(0.85);
});

test('the left-handed layout moves the piles across and keeps the order of the board', () => {
  const [right, left] = [false, true].map((leftHanded) =>
    layoutTable(shapeOf(GAMES.relaxed.rules, 0), { width: 800, height: 300 }, { leftHanded }),
  );
  expect([right.stock.x > right.area.x, left.wastes[0].x < left.area.x]).toEqual([true, true]);
  expect(left.slots[21].x).toBeLessThan(left.slots[27].x);
});

test.each(ALL_GAMES.filter(({ rules }) => rules.stock !== 'none'))(
  'the left-handed layout puts the stock of $id on the other side of an upright phone',
  ({ rules }) => {
    const [right, left] = [false, true].map((leftHanded) =>
      layoutTable(shapeOf(rules, 0), { width: 390, height: 686 }, { leftHanded }),
    );
    expect(right.stock.x).toBeLessThan(180);
    expect(left.stock.x).toBeCloseTo(390 - right.stock.x);
    expect(left.slots).toEqual(right.slots);
  },
);

test.each(ALL_GAMES.filter(({ rules }) => rules.stock !== 'none'))(
  '$id has its piles by the base',
  ({ rules }) => {
    for (const [width, height] of ROOMS) {
      const { slots, stock, cardWidth, cardHeight } = layoutTable(shapeOf(rules, 0), { width, height });
      const base = slots.filter(({ y }) => y === slots.at(-1).y);
      expect(stock.y).toBeGreaterThan(base[0].y - cardHeight * 0.6);
      expect(Math.min(...base.map(({ x, y }) => Math.hypot(x - stock.x, y - stock.y)))).toBeLessThan(
        4 * cardWidth,
      );
    }
  },
);
