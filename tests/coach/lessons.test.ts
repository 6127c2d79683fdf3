import { describe, expect, test } from 'vitest';
import { POINTERS, lessonFor, ruleOf, shownBy } from '../../src/coach/lessons';
import { safeMoves } from '../../src/coach/safeMoves';
import { shippedDeals } from '../../src/coach/shipped';
import { withHouseRules } from '../../src/engine/games';
import { legalMoves, play } from '../../src/engine/moves';
import { formatMove, parseMove } from '../../src/notation/moves';
import { solve } from '../../src/solver/solve';
import { lessonNow, skipLesson } from '../../src/store/coach/lessons';
import { makeMove } from '../../src/store/game/moves';
import { directSolver, openApp, settled } from '../support/app';
import { ALL_GAMES, dealsThatAre, dealt, position } from '../support/positions';

const shown = (where, learnt) => {
  const lesson = lessonFor(where, learnt, legalMoves(where));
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

describe('a tip', () => {
  const TRAP = '?game=relaxed&deal=1000279';
  const solver = {
    ask: (topic, ...rest) =>
      topic === 'safeMoves' ? directSolver.ask(topic, ...rest) : new Promise(() => {}),
  };
  const keepsWin = (where, move) => solve(play(where, move)).verdict === 'winnable';

  test('lights nothing until the solver has answered', async () => {
    const app = await openApp(TRAP);
    expect(lessonNow(app.state())).toEqual({ kind: 'rule', rule: 'board', move: null });
    skipLesson(app, lessonNow(app.state()));
    expect(lessonNow(app.state())).toBeNull();
  });

  test('passes over a first pair that loses', async () => {
    const app = await openApp(TRAP, { solver });
    await settled();
    const start = app.position();
    expect(keepsWin(start, lessonFor(start, [], legalMoves(start)).move)).toBe(false);
    const { kind, move } = lessonNow(app.state());
    expect([kind, !move || keepsWin(start, move)]).toEqual(['rule', true]);
  });

  test.each(ALL_GAMES)('never leads a newcomer to lose a shipped deal of $id', async ({ id }) => {
    let followed = 0;
    for (const { deal } of shippedDeals(id).filter((_, at) => at % 8 === 0)) {
      const app = await openApp(`?game=${id}&deal=${deal}`, { solver });
      await settled();
      for (let lesson = lessonNow(app.state()); lesson; lesson = lessonNow(app.state())) {
        if (lesson.move) {
          expect(keepsWin(app.position(), lesson.move), `deal ${deal}`).toBe(true);
          makeMove(app, lesson.move);
          followed++;
        } else skipLesson(app, lesson);
        await settled();
      }
    }
    // Cheops has no pairs of 13 and no lone kings, and nearly always some pair to take.
    if (id !== 'cheops') expect(followed).toBeGreaterThan(3);
  });

  test('may light any move of a lost game, so as not to give it away', () => {
    const lost = dealt('relaxed', dealsThatAre('unwinnable', 'relaxed', 1)[0]);
    const moves = legalMoves(lost);
    expect(safeMoves({ position: lost, moves })).toEqual(moves);
  });
});
