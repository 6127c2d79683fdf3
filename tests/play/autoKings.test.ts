import { expect, test } from 'vitest';
import { formatPosition } from '../../src/notation/position';
import { withKingsTaken } from '../../src/play/autoKings';
import { current, replay } from '../../src/play/history';
import { runOn } from '../../src/play/run';
import { solve } from '../../src/solver/solve';
import { position, randomGame } from '../support/positions';
import { RULE_SETS } from '../support/ruleSets';
import { smallPosition } from '../support/smallPositions';

const withoutKings = (start) => current(withKingsTaken(replay(runOn(start), [])));

test.each([
  ['relaxed', 2, ['Kh', 'Kd']],
  ['unlimited', Infinity, ['Kh', 'Kd']],
  ['kingtut', Infinity, ['Kh']],
  ['apophis', 1, ['Kh']],
  ['apophis', 0, ['Kh', 'Kd']],
])('in %s with %d redeals left, %j go by themselves', (id, redealsLeft, kings) => {
  const waste = id === 'apophis' ? '2c Kd, 3c, 4c' : '2c Kd';
  const start = position(id, { board: '6c Kh 7c', stock: '5c', waste, redealsLeft });
  expect(withoutKings(start).removed).toEqual(kings);
});

test('kings that go by themselves never cost a win, under any rules', () => {
  let checked = 0;
  for (let seed = 0; seed < 3000; seed++) {
    const start = smallPosition(RULE_SETS[seed % RULE_SETS.length], seed);
    for (const before of randomGame(start, seed, 12).positions) {
      const after = withoutKings(before);
      if (after === before || solve(before).verdict !== 'winnable') continue;
      expect(solve(after).verdict, formatPosition(before)).toBe('winnable');
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(1000);
});
