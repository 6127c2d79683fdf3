import { describe, expect, test, vi } from 'vitest';
import { LEVELS } from '../../src/coach/levels';
import { answer } from '../../src/coach/questions';
import { rate } from '../../src/coach/rate';
import { GAMES, withHouseRules } from '../../src/engine/games';
import { refusalOf } from '../../src/engine/moves';
import { outcomeOf } from '../../src/engine/outcome';
import { solve, solveShortest } from '../../src/solver/solve';
import { playOn } from '../../src/store/coach/review';
import { askHint, startCoach } from '../../src/store/coach/hints';
import { goBack, openReview } from '../../src/store/coach/review';
import { isTodayPlayed } from '../../src/store/game/daily';
import { openSource } from '../../src/store/game/links';
import { chooseGame, newDeal } from '../../src/store/game/open';
import { makeMove, redo, turnStock } from '../../src/store/game/moves';
import { changeSettings } from '../../src/store/update';
import { showMove, shownVerdict } from '../../src/store/coach/viewer';
import { viewerMarks } from '../../src/ui/coach/marks';
import { directSolver, openApp, playMoves, settled, win } from '../support/app';
import { ALL_GAMES, dealsThatAre, randomGame } from '../support/positions';
import { told } from '../support/notices';

/** `npm run test:deals` follows the hints through 200 deals of each game. */
const DEALS = import.meta.env.MODE === 'all-deals' ? 200 : 1;

/** Answers only these topics, so that a test pays for no search that it does not need. */
const only = (...topics) => ({
  ask: async (topic, ...rest) => (topics.includes(topic) ? directSolver.ask(topic, ...rest) : null),
});

async function coached(query, solver = directSolver) {
  const app = await openApp(query, { solver });
  await startCoach(app);
  await settled();
  return app;
}

async function hint(app) {
  askHint(app);
  while (app.state().hint === 'wanted') await settled();
  return app.state().hint;
}

async function followHints(app) {
  for (let hints = 0; outcomeOf(app.position()) === 'playing' && hints < 400; hints++)
    makeMove(app, (await hint(app)).move);
  return outcomeOf(app.position());
}

const blunder = (app) => playMoves(app, '7h+6d');

/** Pairing the 7 of hearts with the 6 of diamonds strands the 6 of spades. */
const TRAP = `?game=relaxed&position=7c6s${'--'.repeat(26)}/7h2cJc/6d/1`;

describe('hints', () => {
  test.each(ALL_GAMES)(
    'win $id from the deal and from late in a random game',
    { timeout: 900_000 },
    async ({ id }) => {
      for (const number of dealsThatAre('winnable', id, DEALS)) {
        const app = await coached(`?game=${id}&deal=${number}`, only('line'));
        const { positions, moves } = randomGame(app.position(), number, number % 2 === 0 ? 0 : 20);
        const last = positions.findLastIndex((position) => solve(position).verdict === 'winnable');
        moves.slice(0, last).forEach((move) => makeMove(app, move));
        changeSettings(app, { autoKings: number % 3 === 0 });
        expect(await followHints(app)).toBe('won');
      }
    },
  );

  test('follow one line, and earn one star and no best', async () => {
    const ask = vi.fn(only('line').ask);
    const app = await coached('?deal=7', { ask });
    // Points made before the first hint are the best so far.
    const [first] = solveShortest(app.position(), 0).moves;
    makeMove(app, first);
    expect(app.attempt().bests).toEqual(['score']);
    await followHints(app);
    expect(ask.mock.calls.filter(([topic]) => topic === 'line')).toHaveLength(1);
    expect(app.stats()).toMatchObject({ wins: 1, stars: 1, fewestMoves: null });
    expect(app.attempt().bests).toEqual([]);
  });

  test('that come after the player has moved are not shown', async () => {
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
  ])('say that they are not sure when the solver %s', async (_, line) => {
    const app = await coached('?deal=7', { ask: async (topic) => (topic === 'line' ? line : null) });
    const { text, move } = await hint(app);
    expect([app.state().verdict, text(), refusalOf(app.position(), move)]).toEqual([
      'unknown',
      expect.stringMatching(/^Not sure/),
      null,
    ]);
  });

  test('ask again after the worker has failed', async () => {
    const solver = only();
    const app = await coached('?deal=7', solver);
    expect((await hint(app)).kind).toBe('guess');
    solver.ask = directSolver.ask;
    expect((await hint(app)).kind).toBe('sure');
  });

  test('suggest no move in a lost game', async () => {
    const app = await coached(TRAP, only('line'));
    blunder(app);
    const { move, text } = await hint(app);
    expect([move, text()]).toEqual([null, 'This game cannot be won from here.']);
  });
});

test('the way back is ordinary undo, shows that it is at work, and marks both moves', async () => {
  const app = await coached(TRAP, only('losingMove'));
  blunder(app);
  const lost = app.position();
  turnStock(app);
  const atWork = [];
  app.store.subscribe(({ goingBack }) => atWork.push(goingBack));
  await goBack(app);
  expect([atWork.includes(true), atWork.at(-1), app.position().moves]).toEqual([true, false, lost.moves - 1]);
  expect(app.state().hint).toMatchObject({ blamed: { cards: ['7h', '6d'] }, move: { kind: 'remove' } });
  expect(app.attempt().hinted).toBe(true);
  redo(app);
  expect(app.position()).toBe(lost);
});

describe('a review', () => {
  test('opens on the losing move without changing the game, and play goes on from there', async () => {
    const app = await coached(TRAP, only('review', 'par'));
    blunder(app);
    const { moves } = app.position();
    await openReview(app);
    const { finding, history } = app.state().viewer;
    expect([finding.index, history.cursor, app.position().moves]).toEqual([moves - 1, moves - 1, moves]);
    expect(Object.values(app.state().progress.loss)).toHaveLength(1);
    expect(shownVerdict(app.state())).toBe('winnable');
    showMove(app, moves);
    expect(shownVerdict(app.state())).toBe('unwinnable');
    playOn(app);
    win(app);
    await openReview(app);
    expect(app.state().viewer.finding).toMatchObject({ kind: 'par', par: { shortest: true } });
  });

  test('marks a card that is in both the losing and the better move as both', async () => {
    const app = await coached(TRAP);
    blunder(app);
    await openReview(app);
    const { viewer } = app.state();
    const marks = viewerMarks({
      ...viewer,
      finding: { ...viewer.finding, better: [{ kind: 'remove', cards: ['7h', '6s'] }] },
    });
    expect(Object.fromEntries(marks)).toEqual({
      '7h': 'both',
      '6d': 'blamed',
      '6s': 'better',
      '7c': 'partner',
    });
  });
});

test('an avoidable loss is kept as a puzzle, once, with no review', async () => {
  const app = await coached(TRAP);
  blunder(app);
  playMoves(app, 'turn 2c+Jc');
  await settled();
  expect(Object.values(app.state().progress.loss)).toHaveLength(1);
  await goBack(app);
  await settled();
  expect(Object.values(app.state().progress.loss)).toMatchObject([
    { game: 'relaxed', position: TRAP.split('position=')[1] },
  ]);
});

test('a linked deal gets its level, and a win at par three stars', async () => {
  const app = await coached('?deal=7');
  const { level } = rate(app.position());
  const { moves } = solveShortest(app.position());
  moves.forEach((move) => makeMove(app, move));
  await settled();
  expect(app.attempt()).toMatchObject({ level, par: { moves: moves.length, proved: true } });
  expect(app.stats()).toMatchObject({ stars: 3, winsByLevel: { [level]: 1 } });
});

describe('new deals', () => {
  test.each([
    ['with', only('spareDeal')],
    ['without', only()],
  ])('are of the chosen level at once, %s a worker', async (_, solver) => {
    const app = await coached('', solver);
    expect(app.attempt().level).toBe('easy');
    for (const deals of LEVELS) {
      changeSettings(app, { deals });
      await settled();
      newDeal(app);
      expect([app.attempt().level, rate(app.position()).level]).toEqual([deals, deals]);
    }
  });

  test('are any shuffle by that choice, and a linked one is dealt as it is', async () => {
    const app = await coached('', only());
    const [lost] = dealsThatAre('unwinnable', 'relaxed', 1);
    await openSource(app, GAMES.relaxed, { kind: 'deal', deal: lost });
    expect(solve(app.position()).verdict).toBe('unwinnable');
    changeSettings(app, { deals: 'any' });
    const verdicts = Array.from({ length: 30 }, () => (newDeal(app), solve(app.position()).verdict));
    expect(new Set(verdicts)).toEqual(new Set(['unwinnable', 'winnable']));
  });

  test.each([
    [{ deal: 7, level: 'hard' }, 'Easy deals are very rare under these rules. This one is Hard.'],
    [null, expect.stringContaining('plain shuffle')],
  ])('say so under house rules where the search ends with %o', async (found, notice) => {
    const app = await coached('', { ask: async (topic) => (topic === 'deal' ? found : null) });
    chooseGame(app, withHouseRules('strict', { redeals: 0 }).value);
    expect(app.state().searching).not.toBeNull();
    await settled();
    expect([app.attempt().game.id, told(app)]).toEqual(['strict', [notice]]);
  });
});

test('a daily that was won yesterday gives way to today’s, and one won today stays', async () => {
  const app = await openApp('?game=relaxed&daily=2026-12-24');
  win(app);
  expect([(await app.reload()).attempt().source.date, isTodayPlayed(app.state())]).toEqual([
    '2026-12-24',
    false,
  ]);
  app.world.now += 86_400_000;
  const later = await app.reload();
  expect(later.attempt().source.date).toBe('2026-12-26');
  turnStock(later);
  expect(isTodayPlayed(later.state())).toBe(true);
});
