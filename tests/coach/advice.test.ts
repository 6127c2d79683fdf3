import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { play } from '../../src/engine/moves';
import { formatMove, parseMove } from '../../src/notation/moves';
import { canEverRemove, outcomeOf } from '../../src/engine/outcome';
import { deal } from '../../src/engine/position';
import { cardsLeft } from '../../src/coach/cardsLeft';
import { simpleCause } from '../../src/coach/cause';
import { simpleHint, winningHint } from '../../src/text/hintText';
import { describePar } from '../../src/text/reviewText';
import { solve } from '../../src/solver/solve';
import { ALL_GAMES, after, dealt, deckWith, position, words } from '../support/positions';

test.each([
  [
    { board: '9c 5c .', waste: '8d', stock: '4d' },
    '5c+8d 9c+4d',
    'Pair the 5 and the 8: it frees the 9 above.',
  ],
  [{ board: '9c', stock: '2c 3c 5c 4d' }, 'turn turn turn 9c+4d', 'Turn three times to reach the 4.'],
  [
    { board: '9c', stock: '2c', waste: '3c 4d 5c' },
    'turn redeal turn 9c+4d',
    'Turn once, then redeal, then turn once to reach the 4.',
  ],
  [{ board: '9c', stock: '2c Jc 4d' }, 'turn 2c+Jc 9c+4d', 'Turn once to bring the 2 and the jack together.'],
  [{ board: '9c', waste: '4d Kd' }, 'Kd 9c+4d', 'Take the king: it brings up the 4, needed next.'],
  [{ board: '9c', waste: '4d' }, '9c+4d', 'Pair the 9 and the 4 to win.'],
])('a winning hint gives a reason from the position: %j', (cards, line, text) => {
  expect(winningHint(position('relaxed', cards), words(line).map(parseMove)).text).toBe(text);
});

test('the simple hint takes a king first, then the pair that helps the board', () => {
  expect(formatMove(simpleHint(position('relaxed', { board: 'Ac 5c Kc', waste: '8d' })).move)).toBe('Kc');
  expect(
    formatMove(simpleHint(position('relaxed', { board: 'Ac 5c .', stock: '8d', waste: '5d' })).move),
  ).toBe('5c+8d');
});

test.each(ALL_GAMES)('the simple hint never leads round a dead stock in $name', ({ id }) => {
  for (let number = 1; number <= 20; number++) {
    let now = dealt(id, number);
    while (outcomeOf(now) === 'playing' && simpleHint(now).move) {
      expect(canEverRemove(now)).toBe(true);
      now = play(now, simpleHint(now).move);
      expect(now.moves).toBeLessThan(700);
    }
    expect(outcomeOf(now) === 'won' || !canEverRemove(now)).toBe(true);
  }
});

test('a card with all its partners on top of it is the simple cause', () => {
  const start = deal(GAMES.relaxed.rules, deckWith({ 0: '5c', 3: '8c', 9: '8d', 20: '8h', 27: '8s' }));
  expect(simpleCause(start)).toEqual({ card: '5c', partners: ['8c', '8d', '8h', '8s'] });
});

test('a simple cause is only ever found in a lost deal', () => {
  const blamed = Array.from({ length: 300 }, (_, number) => dealt('triangle', number)).filter(simpleCause);
  expect(new Set(blamed.map((start) => solve(start).verdict))).toEqual(new Set(['unwinnable']));
});

test('par is called par only where it is proved', () => {
  expect(describePar(50, 44, true)).toBe('50 moves; par is 44. You were 6 over.');
  expect(describePar(40, 44, false)).toBe('40 moves; best known is 40. That is your own line.');
});

test('cards left depend on what has gone and on nothing hidden', () => {
  const start = deal(GAMES.unlimited.rules, deckWith({ 21: 'Ac', 22: 'Qc' }));
  expect(cardsLeft(start)).toEqual(cardsLeft(dealt('unlimited', 9)));
  expect(cardsLeft(after(start, 'Ac+Qc'))[0]).toEqual([
    { rank: 'A', left: 3 },
    { rank: 'Q', left: 3 },
  ]);
});
