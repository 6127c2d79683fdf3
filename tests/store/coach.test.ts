import { describe, expect, test, vi } from 'vitest';
import { refusalOf } from '../../src/engine/moves';
import { isDeadEnd, outcomeOf } from '../../src/engine/outcome';
import { answer } from '../../src/coach/questions';
import { solve } from '../../src/solver/solve';
import { askHint, goBack, startCoach } from '../../src/store/coach';
import { GAMES } from '../../src/engine/games';
import { openSource } from '../../src/store/links';
import { newDeal } from '../../src/store/open';
import { makeMove, redo, turnStock } from '../../src/store/play';
import { changeSettings } from '../../src/store/settings';
import { openReview, playOnFrom } from '../../src/store/viewer';
import { directSolver, openApp, settled, win } from '../support/app';
import { ALL_GAMES, dealsThatAre, randomGame } from '../support/positions';

async function coached(query, solver = directSolver) {
  const app = await openApp(query, { solver });
  startCoach(app);
  await settled();
  return app;
}

async function followHints(app) {
  for (let hints = 0; outcomeOf(app.position()) === 'playing' && hints < 300; hints++) {
    askHint(app);
    if (app.state().hint === 'wanted') await settled();
    makeMove(app, app.state().hint.move);
  }
  return outcomeOf(app.position());
}

function blunder(app) {
  while (solve(app.position()).verdict === 'winnable') turnStock(app);
}

describe.each(ALL_GAMES)('following hints in $name', ({ id }) => {
  test('wins 200 of 200 winnable deals', async () => {
    const outcomes = [];
    for (const number of dealsThatAre('winnable', id, 200))
      outcomes.push(await followHints(await coached(`?game=${id}&deal=${number}`)));
    expect(outcomes).toEqual(Array(200).fill('won'));
  });

  test('wins from the last winnable position of a random game, with automatic kings too', async () => {
    for (const number of dealsThatAre('winnable', id, 12)) {
      const app = await coached(`?game=${id}&deal=${number}`);
      const { positions, moves } = randomGame(app.position(), number, 40);
      const last = positions.findLastIndex((position) => solve(position).verdict === 'winnable');
      moves.slice(0, last).forEach((move) => makeMove(app, move));
      changeSettings(app, { autoKings: number % 2 === 0 });
      expect(await followHints(app)).toBe('won');
    }
  });
});

test('a line is worked out once, and kept while it is followed', async () => {
  const ask = vi.fn(directSolver.ask);
  const app = await coached('?deal=7', { ask });
  await followHints(app);
  expect(ask.mock.calls.filter(([topic]) => topic === 'line')).toHaveLength(1);
  expect(app.stats()).toMatchObject({ wins: 1, cleanWins: 0 });
});

test('an answer that comes after the player has moved is not shown', async () => {
  const waiting = [];
  const app = await coached('?deal=7', {
    ask: (topic, subject) =>
      new Promise((resolve) => waiting.push(() => resolve(answer({ topic, subject })))),
  });
  askHint(app);
  turnStock(app);
  waiting.forEach((deliver) => deliver());
  await settled();
  expect(app.state().hint).toBeNull();
});

test.each([
  ['fails', null],
  ['reaches its limit', { verdict: 'unknown', moves: [] }],
])('when the solver %s the hint is simple and says that it is not sure', async (_, line) => {
  const app = await coached('?deal=7', { ask: async (topic) => (topic === 'line' ? line : null) });
  askHint(app);
  const { hint, verdict } = app.state();
  expect([verdict, hint.text, refusalOf(app.position(), hint.move)]).toEqual([
    'unknown',
    expect.stringMatching(/^Not sure/),
    null,
  ]);
});

test('in a lost position the hint says so and still points at a move; the way back is ordinary undo', async () => {
  const app = await coached('?deal=7');
  blunder(app);
  const lost = app.position();
  await settled();
  askHint(app);
  expect([isDeadEnd(lost), app.state().hint.text]).toEqual([false, expect.stringContaining('cannot be won')]);
  expect(refusalOf(lost, app.state().hint.move)).toBeNull();
  turnStock(app);
  await goBack(app);
  expect([app.position().moves, solve(app.position()).verdict]).toEqual([lost.moves - 1, 'winnable']);
  redo(app);
  expect(app.position()).toBe(lost);
});

test('a review opens on the losing move without changing the game, and play goes on from there', async () => {
  const app = await coached('?deal=7');
  blunder(app);
  const { moves } = app.position();
  await openReview(app);
  const { finding, history } = app.state().viewer;
  expect([finding.index, history.cursor, app.position().moves]).toEqual([moves - 1, moves - 1, moves]);
  playOnFrom(app, finding.index);
  win(app);
  await openReview(app);
  expect(app.state().viewer.finding).toMatchObject({ kind: 'par', par: { shortest: true } });
});

describe('new deals', () => {
  async function verdicts(app) {
    const seen = new Set();
    for (let deal = 0; deal < 30; deal++) {
      seen.add(solve(app.position()).verdict);
      newDeal(app);
      await settled();
    }
    return [...seen].sort();
  }

  test('are winnable, with or without a solver', async () => {
    expect(await verdicts(await coached(''))).toEqual(['winnable']);
    expect(await verdicts(await coached('', { ask: async () => null }))).toEqual(['winnable']);
  });

  test('are any shuffle with the setting off, and a linked one is dealt as it is', async () => {
    const app = await coached('');
    const [lost] = dealsThatAre('unwinnable', 'relaxed', 1);
    await openSource(app, GAMES.relaxed, { kind: 'deal', deal: lost });
    expect(solve(app.position()).verdict).toBe('unwinnable');
    changeSettings(app, { deals: 'any' });
    newDeal(app);
    expect(await verdicts(app)).toEqual(['unwinnable', 'winnable']);
  });
});
