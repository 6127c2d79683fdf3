import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { formatPosition, parsePosition, parseSetup } from '../../src/notation/position';
import { ALL_GAMES, dealt, randomGame } from '../support/positions';
import { describeFault } from '../../src/text/faults';

const board = (cards, slots = 28) => cards + ' --'.repeat(slots - cards.split(' ').length);
const APEX = board('6d 5h Ah');

test.each(ALL_GAMES)('$id: every position of a game is read back as it was written', ({ id, rules }) => {
  for (const position of randomGame(dealt(id, 5), 5).positions) {
    for (const gap of ['', ' ']) {
      expect(parsePosition(formatPosition(position, gap), rules).value).toEqual({
        ...position,
        removed: [],
        moves: 0,
      });
    }
  }
});

test.each([
  `${APEX} / Td 7s / Qh / 1`,
  `${APEX.toUpperCase()}/10D,7S/qh/1`,
  `\ufeff${APEX.replaceAll('--', '—')} / 10♦\ufe0f 7♠ / Q♥ / 1\r`,
])('reads a position as people type it: %s', (text) => {
  expect(formatPosition(parsePosition(text, GAMES.relaxed.rules).value)).toBe(
    `6d5hAh${'--'.repeat(25)}/Td7s/Qh/1`,
  );
});

test('cards not yet seen are kept in a setup', () => {
  expect(parseSetup(`${APEX}/8d????//2`, GAMES.relaxed.rules).value.stock).toEqual(['8d', null, null]);
});

test.each([
  ['relaxed', `${APEX}/8d/6d/1`, '6d is doubled'],
  [
    'relaxed',
    `${board('6d -- Ah 2c')}///1`,
    '2c is still on the board, but a slot that it covers is emptied',
  ],
  ['relaxed', `${APEX}///3`, 'these rules allow 2'],
  ['relaxed', `${APEX}///any`, 'these rules allow 2'],
  ['relaxed', `${APEX}///-1`, 'not "-1"'],
  ['relaxed', `${APEX}/8d/Qh`, 'this has 3'],
  ['relaxed', '6d 5h Ah///1', 'The board has 28 slots, and this lists 3'],
  ['relaxed', `${APEX}/8x//1`, '"8x" in the stock'],
  ['relaxed', `${APEX}//??/1`, '"??" in the waste'],
  ['relaxed', `${APEX}/8d ??//1`, 'not yet seen'],
  ['relaxed', `${APEX}/${'??'.repeat(50)}//1`, 'There are 53 cards'],
  ['apophis', `${APEX}//2c,3c/1`, 'has 3 wastes'],
  ['giza', `${board('6d', 52)}/8d//0`, 'no stock'],
  ['giza', `${board('6d', 52)}//8d/0`, 'no waste'],
  ['thirteens', `${board('6d', 10)}/8d//0`, 'still has cards to refill it'],
])('%s refuses %s', (id, text, cause) => {
  expect(describeFault(parsePosition(text, GAMES[id].rules).error)).toContain(cause);
});
