import { expect, test } from 'vitest';
import { POINTERS, lessonFor, ruleOf, shownBy } from '../../src/coach/lessons';
import { withHouseRules } from '../../src/engine/games';
import { formatMove, parseMove } from '../../src/notation/moves';
import { ALL_GAMES, dealt, position } from '../support/positions';

const shown = (where, learnt) => {
  const lesson = lessonFor(where, learnt);
  return lesson && `${lesson.rule ?? lesson.kind} ${lesson.move ? formatMove(lesson.move) : ''}`.trim();
};

test('each game has a rule of its own, shown though every other has been learnt', () => {
  for (const game of ALL_GAMES) {
    const others = ALL_GAMES.filter((other) => other !== game).map(({ rules }) => ruleOf(rules));
    expect(shown(dealt(game.id, 7), [...POINTERS, ...others])).toBe(ruleOf(game.rules));
    expect(shown(dealt(game.id, 7), [...POINTERS, ruleOf(game.rules)])).toBeNull();
  }
});

test('under house rules the rule shown is a true one', () => {
  expect(ruleOf(withHouseRules('unlimited', { redeals: 0 }).value.rules)).toBe('board');
  expect(ruleOf(withHouseRules('relaxed', { cover: true }).value.rules)).toBe('cover');
});

test.each([
  ['pair 4c+9d', { board: '4c', stock: '2c 3c', waste: '9d' }],
  ['king Kc', { board: 'Kc', stock: '2c 3c', waste: '9d' }],
  ['turn turn', { board: '5c', stock: '2c 3c', waste: '9d' }],
  ['stockPair 4c+9d', { board: '5c', stock: '4c 3c', waste: '9d' }],
])('the pointer %s shows when it matters, until its move is made', (pointer, cards) => {
  const where = position('relaxed', cards);
  expect(shown(where, ['board'])).toBe(pointer);
  expect(shown(where, ['board', ...shownBy(where, parseMove(pointer.split(' ')[1]))])).toBeNull();
});

test('nothing is said of 13 in a game of neighbours', () => {
  expect(shown(position('cheops', { board: '6c', stock: '2c', waste: '7d' }), ['neighbours'])).toBeNull();
});
