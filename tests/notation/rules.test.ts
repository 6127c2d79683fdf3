import { expect, test } from 'vitest';
import { GAMES, GAME_IDS, takesHouseRules } from '../../src/engine/games';
import { checkRules } from '../../src/engine/rules';
import { formatGoal, parseGoal } from '../../src/notation/goals';
import { gameKey, parseGame, parseGameKey } from '../../src/notation/rules';
import { HOUSE_GAMES } from '../support/ruleSets';
import { describeFault } from '../../src/text/faults';

test('five games take house rules, and each of the 48 sets has one name that reads back', () => {
  expect(GAME_IDS.filter(takesHouseRules)).toEqual(['relaxed', 'unlimited', 'strict', 'triangle', 'kingtut']);
  expect(new Set(HOUSE_GAMES.map(gameKey)).size).toBe(2 * 48);
  expect(HOUSE_GAMES.map((game) => parseGameKey(gameKey(game)).value)).toEqual(HOUSE_GAMES);
});

test('order, case and spaces do not matter, and rules that change nothing are the game itself', () => {
  expect(gameKey(parseGame('Relaxed', 'Cover: YES, redeals:0, goal:board,').value)).toBe(
    'relaxed/redeals:0,cover:yes',
  );
  expect(parseGame('kingtut', 'stock:three,redeals:any').value).toBe(GAMES.kingtut);
});

test.each([
  ['golf', '', 'There is no game "golf"'],
  ['relaxed', 'jokers:2', 'There is no house rule "jokers"'],
  ['relaxed', 'redeals:3', 'cannot be "3". Its values are 0, 1, 2, any'],
  ['relaxed', 'cover', 'cannot be ""'],
  ['relaxed', 'redeals:0,redeals:1', 'given twice'],
  ['cheops', 'redeals:1', 'cheops takes no house rules'],
])('%s with "%s" is refused', (id, rules, cause) => {
  expect(describeFault(parseGame(id, rules).error)).toContain(cause);
});

test.each([
  ['relaxed', { redeals: -1 }, 'bad-field'],
  ['relaxed', { board: 'toString' }, 'bad-field'],
  ['relaxed', { stock: 'none', redeals: 0 }, 'stock-does-not-fit'],
  ['giza', { stock: 'open' }, 'stock-does-not-fit'],
  ['relaxed', { stock: 'refill', redeals: 0 }, 'refill-under-cards'],
  ['thirteens', { redeals: 1 }, 'redeal-without-waste'],
  ['apophis', { redeals: Infinity }, 'endless-wastes'],
])('the engine cannot play %s with %o', (id, changes, code) => {
  expect(checkRules({ ...GAMES[id].rules, ...changes }).error.code).toBe(code);
});

test('goals are written as they are read, and nothing else is read', () => {
  const goals = ['score', 'score:400', 'rank:A', 'rank:T:3'];
  expect([...goals, 'Rank:10', 'rank:k:0'].map((text) => formatGoal(parseGoal(text).value))).toEqual([
    ...goals,
    'rank:T',
    'rank:K:0',
  ]);
  expect(['', 'rank', 'rank:X', 'score:-5', 'score:A'].filter((text) => parseGoal(text).ok)).toEqual([]);
});
