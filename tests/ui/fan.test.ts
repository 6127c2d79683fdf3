import { describe, expect, test } from 'vitest';
import { PACK } from '../../src/engine/cards';
import { GAMES } from '../../src/engine/games';
import { CAPTION } from '../../src/ui/board/fitBoard';
import { layoutTable } from '../../src/ui/board/layout';
import { pileNames } from '../../src/ui/board/names';
import { placesOf } from '../../src/ui/board/places';
import { shapeOf } from '../../src/ui/table/view';
import '../support/words';

/** Tables as windows leave them, from a review on the smallest phone to a large desktop. */
const ROOMS = [
  [320, 230],
  [320, 408],
  [390, 600],
  [233, 320],
  [286, 375],
  [449, 375],
  [600, 390],
  [820, 920],
  [1068, 542],
  [1708, 900],
  [2348, 1260],
];

const viewOf = (shape, [stock, ...wastes]) => {
  const pack = [...PACK];
  return {
    shape,
    board: [],
    taken: [],
    stock: pack.splice(0, stock),
    wastes: wastes.map((size) => pack.splice(0, size)),
  };
};

/** Ways to share `count` cards between the stock and the wastes: evenly, and as unevenly as can be. */
const sharings = (count, wastes) =>
  Array.from({ length: count + 1 }, (_, stock) => {
    const rest = count - stock;
    const each = (size) => [stock, ...Array.from({ length: wastes }, (_, pile) => size(pile))];
    const even = each((pile) => Math.floor((rest + pile) / wastes));
    return wastes === 1
      ? [even]
      : [even, ...[0, 1, 2].map((full) => each((pile) => (pile === full ? rest : 0)))];
  }).flat();

const boxOf = ({ x, y }, width, height) => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});
const overlap = (a, b) =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.01 &&
  Math.min(a.bottom, b.bottom) > Math.max(a.top, b.top);

function faultsOf(layout, sizes) {
  const { fan, room, cardWidth, cardHeight, area, heap, heapScale } = layout;
  const cards = Object.values(placesOf(viewOf(layout.shape, sizes), layout))
    .filter(({ zone }) => zone !== 'gone')
    .map((place) => ({ ...place, ...boxOf(place, cardWidth * place.scale, cardHeight * place.scale) }));
  const shows = (card) =>
    card.edge === 'left'
      ? { ...card, right: card.left + fan.step }
      : card.edge === 'right'
        ? { ...card, left: card.right - fan.step }
        : card;
  const fixed = [
    boxOf(area, area.width, area.height),
    boxOf(fan.button, fan.button.width, fan.button.height),
    boxOf(heap, cardWidth * heapScale, cardHeight * heapScale),
  ];
  const foot = room.height - (layout.arrangement === 'under' ? CAPTION.height : CAPTION.line);
  return Object.entries({
    'a card is missing': cards.length !== sizes.reduce((sum, size) => sum + size),
    'an index is covered': cards.some((card) =>
      cards.some((other) => other !== card && other.z >= card.z && overlap(shows(card), other)),
    ),
    'a top card is covered': cards.some(({ zone, edge }) => zone !== 'fanned' && edge),
    'things collide': fixed.some((box) =>
      [...cards, ...fixed].some((other) => other !== box && overlap(box, other)),
    ),
    'off the table': [...cards, ...fixed].some(
      (box) => !(box.left >= 0 && box.top >= 0 && box.right <= room.width && box.bottom <= room.height),
    ),
    'no room for the captions': cards.some(({ bottom }) => bottom > foot),
    'too small': fan.step < 14 || fan.button.width < 44,
  }).flatMap(([fault, holds]) => (holds ? `${sizes}: ${fault}` : []));
}

describe.each(['relaxed', 'unlimited', 'kingtut', 'apophis', 'triangle'])('the open piles of %s', (id) => {
  test.each(ROOMS)('show every index on a table of %i×%i, however the cards are shared', (width, height) => {
    for (const [count, rows] of [
      [1, 4],
      [4, 4],
      [8, 5],
      [13, 6],
      [24, 7],
    ]) {
      const shape = shapeOf(GAMES[id].rules, count);
      for (const leftHanded of [false, true]) {
        const layout = layoutTable(
          shape,
          { width, height, offCentre: width > 1000 ? -106 : 0 },
          { rows, leftHanded },
        );
        expect(sharings(count, shape.wastes).flatMap((sizes) => faultsOf(layout, sizes))).toEqual([]);
      }
    }
  });
});

const PHONE = { width: 320, height: 408 };

test('a whole deal on the smallest phone keeps cards that a finger can hit', () => {
  const [stacked, fanned] = [0, 24].map((count) => layoutTable(shapeOf(GAMES.relaxed.rules, count), PHONE));
  expect(fanned.cardWidth).toBeGreaterThanOrEqual(stacked.cardWidth - 1);
  expect(fanned.pileScale).toBeGreaterThanOrEqual(1);
});

test.each([false, true])(
  'the tops keep their places, and the cards read in the order that they will come (left hand: %s)',
  (leftHanded) => {
    const shape = shapeOf(GAMES.relaxed.rules, 24);
    const layout = layoutTable(shape, PHONE, { leftHanded });
    for (const sizes of sharings(24, 1).slice(1, -1)) {
      const view = viewOf(shape, sizes);
      const places = placesOf(view, layout);
      const coming = [...view.stock, ...view.wastes[0]];
      const read = [...coming].sort(
        (a, b) => places[a].y - places[b].y || (places[a].x - places[b].x) * (leftHanded ? -1 : 1),
      );
      expect(read).toEqual(coming);
      expect(places[coming[0]]).toMatchObject({ ...layout.stockTop, zone: 'stockTop' });
      expect(places[coming.at(-1)]).toMatchObject({ ...layout.wastes[0], zone: 'waste' });
    }
  },
);

test.each([
  [160, 130],
  [320, 180],
])('a table of %i×%i is too small for a fan, and stacks the piles', (width, height) => {
  const shape = shapeOf(GAMES.relaxed.rules, 24);
  const layout = layoutTable(shape, { width, height });
  expect([layout.shape, layout.fan]).toEqual([shape, undefined]);
});

test('the top of a face-down stock can be read, but is not offered for play', () => {
  const shape = shapeOf(GAMES.unlimited.rules, 4);
  const view = viewOf(shape, [3, 1]);
  expect(placesOf(view, layoutTable(shape, PHONE))[view.stock[0]].zone).toBe('fanned');
});

test('a screen reader gets each pile in order, and three wastes by their numbers', () => {
  expect(pileNames({ stock: ['2c', '3c'], wastes: [['4c', '5c'], [], ['6c']] })).toEqual([
    'Stock, next first: 2 of clubs and 3 of clubs',
    'Waste 1, top first: 5 of clubs and 4 of clubs',
    null,
    'Waste 3, top first: 6 of clubs',
  ]);
});
