import { expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { play } from '../../src/engine/moves';
import { formatMove, parseMove } from '../../src/notation/moves';
import { canEverRemove, outcomeOf, removals } from '../../src/engine/outcome';
import { deal } from '../../src/engine/position';
import { cardsLeft } from '../../src/coach/cardsLeft';
import { hintFor } from '../../src/coach/hint';
import { losingMove } from '../../src/coach/review';
import { runOn } from '../../src/play/run';
import { movesForThreeStars, starsOf } from '../../src/coach/stars';
import {
  ALL_GAMES,
  after,
  dealsThatAre,
  dealt,
  deckWith,
  position,
  randomGame,
  words,
} from '../support/positions';
import { describeHint, describeRemedy, nameIn } from '../../src/text/hints';

const simpleHint = (now) => hintFor(runOn(now), null);

test.each([
  [{ board: '9c 5c .', waste: '8d', stock: '4d' }, '5c+8d 9c+4d', 'Pair the 5 and the 8: it frees the 9.'],
  [
    { board: '9c', stock: '2c 3c 5c 4d' },
    'turn turn turn 9c+4d',
    'Turn 3 times, then pair the 4 with the 9.',
  ],
  [
    { board: '9c', stock: '2c', waste: '3c 4d 5c' },
    'turn redeal turn 9c+4d',
    'Go round the stock (3 moves), then pair the 4 with the 9.',
  ],
  [{ board: '9c', stock: '2c Jc 4d' }, 'turn 2c+Jc 9c+4d', 'Turn once, then pair the 2 and the jack.'],
  [{ board: '9c', waste: '4d Kd' }, 'Kd 9c+4d', 'Take the king: it brings up the 4, needed next.'],
  [
    { board: '2c Kd Ks', stock: 'Jh' },
    'Kd Ks 2c+Jh',
    'Take the king of diamonds: it is a step towards freeing the 2.',
  ],
  [{ board: '6c', waste: '7h 2h' }, 'redeal 6c+7h', 'Redeal, then pair the 7 with the 6.'],
  [{ board: '9c', waste: '4d' }, '9c+4d', 'Pair the 9 and the 4 to win.'],
])('a winning hint gives a reason from the position: %j', (cards, line, text) => {
  const solution = { verdict: 'winnable', moves: words(line).map(parseMove) };
  const now = position('relaxed', cards);
  expect(describeHint(hintFor(runOn(now), solution), nameIn(now))).toBe(text);
});

test.each([
  [{ kind: 'rank', rank: '5', target: 2 }, 'Pair the 5 and the 8: it counts towards the goal.'],
  [{ kind: 'rank', rank: '5', target: 1 }, 'Pair the 5 and the 8 to meet the goal.'],
  [{ kind: 'score', target: 600 }, 'Pair the 5 and the 8: it empties a row, for 250 points.'],
])('a hint says what it does for the goal %j', (goal, text) => {
  const now = position('relaxed', { board: '9c 5c .', waste: '8d', stock: '4d 5d 8h' });
  const hint = hintFor({ ...runOn(now), goal }, { verdict: 'winnable', moves: [parseMove('5c+8d')] });
  expect(describeHint(hint, nameIn(now))).toBe(text);
});

test('a hint in Thirteens claims less on the board only once the stock is empty', () => {
  const { positions } = randomGame(dealt('thirteens', dealsThatAre('winnable', 'thirteens', 1)[0]), 1);
  for (const now of positions.slice(0, -2))
    expect(simpleHint(now).aim.kind).toBe(now.stock.length > 0 ? 'refills' : 'clears');
});

test.each(ALL_GAMES)('no two moves get the same words in $id', ({ id }) => {
  for (let number = 1; number <= 6; number++) {
    for (const now of randomGame(dealt(id, number), number).positions) {
      const said = removals(now).map((cards) =>
        cards
          .map((card) => nameIn(now)(card))
          .sort()
          .join(),
      );
      expect(new Set(said).size).toBe(said.length);
    }
  }
});

test.each([
  [
    { board: '7c 6s .', stock: '7h', waste: '6d' },
    '7h+6d',
    'Use the 7 of hearts on the 6 of spades instead.',
  ],
  [
    { board: '5c 8h . 2c', stock: '5d Jd', waste: '8d' },
    '5d+8d',
    'Save the 5 of diamonds for the 8 of hearts. Turn once, then pair the jack with the 2.',
  ],
  [
    { board: '9c', stock: '2c', waste: '4d', redealsLeft: 0 },
    'turn',
    'Let the stock wait. Pair the 9 and the 4 to win.',
  ],
])('the remedy is a contrast with what was played: %j', (cards, lost, text) => {
  const now = position('relaxed', cards);
  const { move, remedy } = losingMove({ start: runOn(now), moves: [parseMove(lost)] });
  expect(describeRemedy(remedy, move, nameIn(now))).toBe(text);
});

test('the simple hint takes a king first, then the pair that helps the board', () => {
  expect(formatMove(simpleHint(position('relaxed', { board: 'Ac 5c Kc', waste: '8d' })).move)).toBe('Kc');
  expect(
    formatMove(simpleHint(position('relaxed', { board: 'Ac 5c .', stock: '8d', waste: '5d' })).move),
  ).toBe('5c+8d');
});

test.each(ALL_GAMES)('the simple hint never leads round a dead stock in $id', ({ id }) => {
  for (let number = 1; number <= 4; number++) {
    let now = dealt(id, number);
    while (outcomeOf(now) === 'playing' && simpleHint(now).move) {
      expect(canEverRemove(now)).toBe(true);
      now = play(now, simpleHint(now).move);
      expect(now.moves).toBeLessThan(700);
    }
    expect(outcomeOf(now) === 'won' || !canEverRemove(now)).toBe(true);
  }
});

test('the third star allows a tenth more moves than par, and no hint', () => {
  const par = { moves: 49, proved: true };
  const stars = (moves, hinted = false) => starsOf({ moves, hinted }, par);
  expect([movesForThreeStars(par), stars(53), stars(54), stars(49, true)]).toEqual([53, 3, 2, 1]);
});

test('cards left depend on what has gone and on nothing hidden', () => {
  const start = deal(GAMES.unlimited.rules, deckWith({ 21: 'Ac', 22: 'Qc' }));
  expect(cardsLeft(start)).toEqual(cardsLeft(dealt('unlimited', 9)));
  expect(cardsLeft(after(start, 'Ac+Qc'))[0]).toEqual([
    { rank: 'A', left: 3 },
    { rank: 'Q', left: 3 },
  ]);
});

test('the cards left in a game begun from a position leave out those that had already gone', () => {
  const start = position('relaxed', { board: 'Ac', stock: 'Qc Qd', waste: 'Ad' });
  const counts = cardsLeft(start).flat();
  expect(counts.filter(({ left }) => left > 0)).toEqual([
    { rank: 'A', left: 2 },
    { rank: 'Q', left: 2 },
  ]);
});
