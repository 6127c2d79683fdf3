import { describe, expect, test, vi } from 'vitest';
import { easyDeal } from '../../src/challenges/daily';
import { LEVELS } from '../../src/coach/levels';
import { answer } from '../../src/coach/worker/questions';
import { rate } from '../../src/coach/rate';
import { GAMES, withHouseRules } from '../../src/engine/games';
import { legalMoves, refusalOf } from '../../src/engine/moves';
import { outcomeNow } from '../../src/progress/attempt';
import { daysOf, starsOn } from '../../src/progress/records/days';
import { solve, solveShortest } from '../../src/solver/solve';
import { openPractice, solvedCount } from '../../src/store/coach/practice';
import { openReview, playOn, showMove, shownVerdict } from '../../src/store/coach/review';
import { giveAnswer } from '../../src/store/coach/tries';
import { isTodayPlayed } from '../../src/progress/today';
import { openSource } from '../../src/store/game/links';
import { chooseGame, newDeal } from '../../src/store/game/open';
import { askHint, makeMove, pickCard, redo, restart, turnStock, undo } from '../../src/store/game/moves';
import { dismiss } from '../../src/store/page/notices';
import { changeSettings } from '../../src/store/update';
import { coachMarks } from '../../src/ui/coach/marks';
import { shownOf } from '../../src/ui/table/shown';
import { directSolver, openApp, playMoves, settled, win } from '../support/app';
import { ALL_GAMES, dealsThatAre, dealt, losingMoveAt, randomGame } from '../support/positions';
import { TRAP, blunder, coached, drawn, message, only, reloaded, said, takenBack } from '../support/coached';
import { told } from '../support/notices';

/** `npm run test:deals` follows the hints through 200 deals of each game. */
const DEALS = import.meta.env.MODE === 'all-deals' ? 200 : 1;

async function hint(app) {
  askHint(app);
  while (app.state().hintWanted) await settled();
  return app.state().hint;
}

async function followHints(app) {
  for (let hints = 0; outcomeNow(app.attempt()) === 'playing' && hints < 400; hints++)
    makeMove(app, (await hint(app)).move);
  return outcomeNow(app.attempt());
}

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
    const ask = vi.fn(only('line', 'readyLine', 'shortLine').ask);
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

  test('stay within a tenth of par where the quick line is a pass too long', async () => {
    const app = await coached('?deal=1000166');
    expect(await followHints(app)).toBe('won');
    expect(app.attempt().par).toEqual({ moves: 45, proved: true });
    expect(app.position().moves).toBeLessThanOrEqual(49);
  });

  test.each(['rank:9:4', 'score:300', 'moves:45'])('meet the goal %s within a tenth of par', async (goal) => {
    const app = await coached(`?deal=1000166&goal=${goal}`);
    expect(await followHints(app)).toBe('won');
    expect(app.position().moves).toBeLessThanOrEqual(app.attempt().par.moves * 1.1);
  });

  test('at rest are ready, even where the quick line is a pass too long', async () => {
    const ask = vi.fn(directSolver.ask);
    const app = await coached('?deal=1000166', { ask });
    for (let turns = 0; turns < 3; turns++) {
      ask.mockClear();
      askHint(app);
      expect([app.state().hint?.kind, ask.mock.calls]).toEqual(['sure', []]);
      turnStock(app);
      await settled();
    }
  });

  test('are worth a long search only to a player who is waiting for one', async () => {
    const line = { ...solveShortest(dealt('relaxed', 7), 0), shortest: false };
    const ask = vi.fn(async (topic) => (/line$/i.test(topic) ? line : null));
    const asked = () => ask.mock.calls.map(([topic]) => topic).filter((topic) => /line$/i.test(topic));
    const app = await coached('?deal=7', { ask });
    expect(asked()).toEqual(['line', 'readyLine']);
    await hint(app);
    expect(asked()).toEqual(['line', 'readyLine', 'shortLine']);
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
    const { move } = await hint(app);
    expect([app.state().verdict, said(app), refusalOf(app.position(), move)]).toEqual([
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

  test('suggest no move in a lost game, and then cost nothing', async () => {
    const app = await coached(TRAP, only('line'));
    blunder(app);
    const { move } = await hint(app);
    expect([move, said(app), app.attempt().hinted]).toEqual([
      null,
      'This game cannot be won from here.',
      false,
    ]);
  });
});

test('the way back is ordinary undo, and only the answer costs stars', async () => {
  const app = await coached(`${TRAP}&goal=moves:9`);
  blunder(app);
  const lost = app.position();
  turnStock(app);
  await openReview(app);
  playOn(app);
  expect([said(app), message(app).action.note, app.attempt().hinted]).toEqual([
    'Find a better move than pairing the 7 of hearts and the 6 of diamonds.',
    'costs stars',
    false,
  ]);
  expect([said(await reloaded(app)), drawn(await reloaded(app))]).toEqual([said(app), drawn(app)]);
  giveAnswer(app);
  expect([said(app), app.attempt().hinted]).toEqual([
    'Use the 7 of hearts on the 6 of spades instead.',
    true,
  ]);
  expect(said(await reloaded(app))).toBe(said(app));
  redo(app);
  await settled();
  expect(app.position()).toBe(lost);
});

test('a try is judged after a reload too, and the task ends with the right move', async () => {
  const first = await coached(TRAP);
  blunder(first);
  await openReview(first);
  playOn(first);
  const app = await reloaded(first);
  blunder(app);
  await takenBack(app);
  expect(said(await reloaded(app))).toMatch(/^Find a better move than/);
  playMoves(app, '7h+6s');
  await settled();
  undo(app);
  await settled();
  expect([said(app), app.attempt().hinted]).toEqual([undefined, false]);
});

test('a task is asked again where play returns to it, and outlasts a reload in mid-try', async () => {
  const solver = { ...directSolver };
  const app = await coached(TRAP.replace('/7h2cJc/6d', '/6d7h2cJc/'), solver);
  playMoves(app, 'turn 7h+6d');
  await openReview(app);
  playOn(app);
  const asked = said(app);
  restart(app);
  turnStock(app);
  await settled();
  expect([said(app), app.position().moves]).toEqual([asked, 1]);
  solver.ask = only().ask;
  changeSettings(app, { mistakes: 'warn' });
  blunder(app);
  expect(app.position().moves).toBe(2);
  solver.ask = directSolver.ask;
  await takenBack(await app.reload());
});

describe('a review', () => {
  test('opens on the losing move at no cost, and then lets the player find a better', async () => {
    const app = await coached(TRAP);
    blunder(app);
    await openReview(app);
    const { finding, history } = app.state().viewer;
    expect([finding.index, history.cursor, app.position().moves, app.attempt().hinted]).toEqual([
      0,
      0,
      1,
      false,
    ]);
    expect(shownVerdict(app.state())).toBe('winnable');
    showMove(app, 1);
    expect(shownVerdict(app.state())).toBe('unwinnable');
    playOn(app);
    blunder(app);
    await takenBack(app);
    expect(app.position().moves).toBe(0);
    playMoves(app, '7h+6s');
    await settled();
    expect(app.state().trial.kind).toBe('right');
    win(app);
    await settled();
    await openReview(app);
    expect(app.state().viewer.finding).toMatchObject({ kind: 'par', par: { proved: true } });
  });

  test('draws a line to the stranded card, and marks the answer only once it is paid for', async () => {
    const app = await coached(TRAP);
    blunder(app);
    await openReview(app);
    expect(coachMarks(app.state()).arrows).toEqual([['7h', '6s']]);
    expect(drawn(app)).toEqual({ '7h': 'blamed', '6d': 'blamed', '6s': 'partner', '7c': 'partner' });
    playOn(app);
    giveAnswer(app);
    expect(drawn(app)).toEqual({ '7h': 'better', '6d': 'blamed', '6s': 'better', '7c': 'partner' });
    expect(app.attempt().hinted).toBe(true);
  });

  test('draws no line while the player looks for the move, until a wrong try', async () => {
    const app = await coached(TRAP);
    blunder(app);
    await openReview(app);
    playOn(app);
    expect([coachMarks(app.state()).arrows, drawn(app)]).toEqual([[], { '7h': 'blamed', '6d': 'blamed' }]);
    blunder(app);
    await vi.waitFor(() => expect(coachMarks(app.state())?.arrows).toEqual([['7h', '6s']]), 5000);
  });

  test('opens the piles only for a reason about a card that they hide', async () => {
    const app = await coached(TRAP);
    blunder(app);
    await openReview(app);
    const { viewer } = app.state();
    const finding = { ...viewer.finding, reason: { kind: 'early', card: 'Jc', partner: '2c' } };
    const fanned = (viewer) => shownOf({ ...app.state(), viewer }, false).view.shape.fanned;
    expect([null, viewer, { ...viewer, finding }].map(fanned)).toEqual([0, 0, 4]);
  });
});

describe('a warning', () => {
  async function warned(query) {
    const app = await coached(query);
    changeSettings(app, { mistakes: 'warn' });
    return app;
  }

  test('is off at first, costs nothing, and gives way to its button', async () => {
    const unwarned = await coached(TRAP);
    blunder(unwarned);
    expect(unwarned.position().moves).toBe(1);
    const app = await warned(TRAP);
    blunder(app);
    expect([app.position().moves, app.attempt().hinted]).toEqual([0, false]);
    message(app).action.run();
    expect(app.position().moves).toBe(1);
  });

  test('holds a run of taps on the stock, until the player has paused', async () => {
    // The two piles must pair now: with no redeal, two waste cards never meet.
    const app = await warned(`?game=strict&position=Kd${'--'.repeat(27)}/7h/6d/0`);
    const tap = (after) => ((app.world.ticks += after), turnStock(app), app.position().moves);
    expect([0, 200, 400, 400, 400, 1500].map(tap)).toEqual([0, 0, 0, 0, 0, 1]);
  });

  test.each([
    [{}, 'off'],
    [{ indicator: true, warnings: false }, 'tell'],
    [{ warnings: true }, 'warn'],
    [{ indicator: true, warnings: true }, 'warn'],
    [{ warnings: true, mistakes: 'off' }, 'off'],
  ])('is set by the stored choices %o to %s', async (stored, step) => {
    const app = await coached('', only());
    changeSettings(app, stored);
    expect((await app.reload()).state().settings.mistakes).toBe(step);
  });
});

test('easier cards are offered once, to a player who keeps mispairing', async () => {
  const app = await coached(TRAP, only());
  const mispair = (times) =>
    Array.from({ length: times + 1 }, (_, at) => pickCard(app, at % 2 ? '6s' : '6d'));
  mispair(3);
  expect(app.notices()).toEqual([]);
  pickCard(app, '6d');
  const [offer] = app.state().notices;
  dismiss(app, offer);
  mispair(9);
  expect(app.notices()).toEqual([]);
  offer.action();
  expect(app.state().settings).toMatchObject({ pack: 'plain', lightPartners: true });
});

describe('a puzzle', () => {
  test('takes back a wrong first move, even after more, and is then won for one star', async () => {
    const app = await coached('?today=puzzle&date=2026-12-24');
    const start = app.position();
    makeMove(app, losingMoveAt(start));
    makeMove(app, legalMoves(app.position())[0]);
    await takenBack(app);
    expect([app.position(), said(app)]).toEqual([start, expect.stringMatching(/^That loses\. \w/)]);
    win(app);
    expect(starsOn(daysOf(app.state().progress, 'puzzle'), '2026-12-24')).toBe(1);
    expect([solvedCount(app.state().progress, 'tricky'), app.stats().played]).toEqual([1, 0]);
    expect(app.state().progress.loss).toEqual({});
  });

  test('charges for a wrong first move that is undone at once', async () => {
    const app = await coached('?today=puzzle&date=2026-12-24');
    const start = app.position();
    makeMove(app, losingMoveAt(start));
    undo(app);
    await settled();
    expect(app.attempt().hinted).toBe(true);
  });

  test('for practice is counted once at its strength, has a link, and leads to the next', async () => {
    const app = await coached('');
    await openPractice(app, 'gentle');
    const start = app.position();
    win(app);
    restart(app);
    win(app);
    expect([app.world.query, solvedCount(app.state().progress, 'gentle')]).toEqual(['?puzzle=gentle-1', 1]);
    expect((await coached('?puzzle=gentle-1')).position()).toEqual(start);
    await openPractice(app, 'gentle');
    expect(app.attempt().source.number).toBe(2);
    expect(told(await coached('?puzzle=soft-1'))).toEqual([
      expect.stringContaining('"soft-1" is not a puzzle'),
    ]);
  });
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
  expect([
    (await app.reload()).attempt().source.date,
    isTodayPlayed(app.state().progress, app.state().today),
  ]).toEqual(['2026-12-24', false]);
  app.world.now += 86_400_000;
  const later = await app.reload();
  expect(later.attempt().source.date).toBe('2026-12-26');
  turnStock(later);
  expect(isTodayPlayed(later.state().progress, later.state().today)).toBe(true);
});

test('a link opens what it names, also when the table holds a daily that was won on an earlier day', async () => {
  async function nextDay(query) {
    const app = await openApp('?game=relaxed&daily=2026-12-25');
    win(app);
    app.world.now += 86_400_000;
    const later = await app.tab(query);
    return [later.attempt().source, later.state().dialog, later.notices()];
  }
  const todays = { kind: easyDeal('2026-12-26') ? 'easy' : 'daily', date: '2026-12-26' };
  expect(await nextDay('?today=all')).toEqual([todays, 'daily', []]);
  expect(await nextDay('?game=chess')).toEqual([todays, null, ['bad-link']]);
  expect(await nextDay('?today=goal')).toEqual([{ ...todays, kind: 'goal' }, null, []]);
  expect(await nextDay('?deal=7')).toEqual([{ kind: 'deal', deal: 7 }, null, []]);
});
