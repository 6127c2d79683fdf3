import { describe, expect, test } from 'vitest';
import { dailyGoal } from '../../src/challenges/dailyGoal';
import { solveRun } from '../../src/coach/solveRun';
import { formatDeck } from '../../src/notation/cards';
import { addDays } from '../../src/notation/dates';
import { numberedDeck } from '../../src/engine/shuffle';
import { advance, countSince, mostLeft, NEXT_BOARD } from '../../src/play/run';
import { outcomeNow } from '../../src/progress/attempt';
import { unfinished } from '../../src/progress/find';
import { dayWon } from '../../src/progress/records/days';
import {
  dailyStreak,
  dayToMend,
  isTodayPlayed,
  laidItsStone,
  monthsDone,
  stonesOf,
  streakToKeep,
} from '../../src/progress/today';
import { solveShortest } from '../../src/solver/solve';
import { openDaily } from '../../src/store/game/links';
import { makeMove, restart, turnStock, undo } from '../../src/store/game/moves';
import { newDeal } from '../../src/store/game/open';
import { tick } from '../../src/store/page/events';
import { save } from '../../src/store/saving/saving';
import { liveRun } from '../../src/store/state';
import { addRecords } from '../../src/store/update';
import { gameMessages } from '../../src/ui/screen/gameMessages';
import { goalMessage } from '../../src/ui/screen/goalMessages';
import { describeNotice } from '../../src/ui/screen/notices';
import { directSolver, getStuck, openApp, settled } from '../support/app';

const TODAY = '2026-12-25';
const PAST = Array.from({ length: 300 }, (_, back) => addDays(TODAY, -back));

const line = (app) => solveRun(liveRun(app.state())).moves;
const meetGoal = (app) => line(app).forEach((move) => makeMove(app, move));
const count = (app) => countSince(app.attempt().history.start, liveRun(app.state()));
const told = (app) => app.state().notices.map((notice) => describeNotice(notice)[0]);
const said = (app) => goalMessage(app, app.state())?.text;
const markWon = (app, thing, dates) => dates.forEach((date) => addRecords(app, dayWon(thing, date, 2)));

describe('a link with a goal', () => {
  test.each([
    '?game=relaxed&deal=7&goal=rank:9:4',
    '?game=relaxed&rules=redeals:1&deal=7&goal=score:100',
    `?game=relaxed&deck=${formatDeck(numberedDeck(7))}&goal=moves:60`,
    `?game=relaxed&position=6d5hAh${'--'.repeat(25)}/8d7s/Qh/1&goal=rank:6:1`,
  ])('%s stays in the address, is resumed, and counts in no statistics', async (query) => {
    const first = await openApp(query, { solver: directSolver });
    await settled();
    turnStock(first);
    const app = await first.tab(query);
    expect([app.world.query, app.position().moves, told(first)]).toEqual([query, 1, []]);
    expect(unfinished(app.state().progress)).toHaveLength(1);
    restart(app);
    meetGoal(app);
    expect([outcomeNow(app.attempt()), app.stats().played]).toEqual(['won', 0]);
    expect(Object.values(app.state().progress.stars)).toEqual([3]);
  });

  test('it is an attempt apart from the plain game on those cards', async () => {
    const plain = await openApp('?deal=7');
    turnStock(plain);
    expect((await plain.tab('?deal=7&goal=moves:60')).position().moves).toBe(0);
    expect((await plain.tab('?deal=7')).attempt().id).toBe(plain.attempt().id);
  });

  test.each([
    ['rank:Q:5', 'the most that can be had is four queens', 'rank:Q:4'],
    ['score:2000', 'the most that can be had is 1,290 points', 'score:1290'],
  ])('%s names the most that can be had, and offers it', async (goal, words, offered) => {
    const app = await openApp(`?deal=7&goal=${goal}`, { solver: directSolver });
    await settled();
    expect([told(app), app.world.query]).toEqual([
      [expect.stringContaining(words)],
      `?game=relaxed&deal=7&goal=${goal}`,
    ]);
    app.state().notices[0].action();
    await settled();
    expect(app.world.query).toBe(`?game=relaxed&deal=7&goal=${offered}`);
  });

  test('that cannot be met is told of for as long as it is at the table, reloads included', async () => {
    const first = await openApp('?deal=7&goal=score:1300', { solver: directSolver });
    turnStock(first);
    await settled();
    turnStock(first);
    const app = await first.reload();
    await settled();
    expect([first.notices(), app.notices()]).toEqual([['out-of-reach'], ['out-of-reach']]);
    await openDaily(app, 'goal', TODAY);
    await settled();
    expect(app.notices()).toEqual([]);
  });

  test('too few moves name the fewest', async () => {
    const app = await openApp('?deal=7&goal=moves:10', { solver: directSolver });
    await settled();
    expect(told(app)).toEqual([
      expect.stringContaining(`at least ${solveShortest(app.position()).moves.length} moves`),
    ]);
  });

  test.each([
    ['?deal=7&goal=score', '"score" is not a goal'],
    ['?deal=7&goal=moves:0', '"moves:0" is not a goal'],
    ['?deal=7&goal=rank:X:2', '"rank:X:2" is not a goal'],
    ['?deal=x&goal=moves:40', '"x" is not a deal number'],
    ['?goal=moves:40', 'needs a deal, a deck or a position'],
    ['?daily=2026-12-25&goal=moves:40', 'needs a deal, a deck or a position'],
    ['?game=giza&deal=7&goal=score:100', 'is for Relaxed Pyramid'],
    ['?rules=cover:yes&deal=7&goal=rank:9:1', 'is for Relaxed Pyramid'],
    ['?game=thirteens&deal=7&goal=moves:40', 'takes no goal'],
    ['?today=gaol', 'Today has no "gaol"'],
    ['?today=goal&date=2026-02-30', '"2026-02-30" is not a date'],
    ['?today=goal&date=2026-12-27', 'has not begun yet'],
    ['?today=puzzle&deal=7', 'both "today" and "deal"'],
  ])('%s names its fault, over a playable game', async (query, words) => {
    const app = await openApp(query);
    expect(told(app)).toEqual([expect.stringContaining(words)]);
    expect([outcomeNow(app.attempt()), liveRun(app.state()).goal]).toEqual(['playing', null]);
  });
});

test('a score goal says what to do, and then each row’s bonus until the win speaks for itself', async () => {
  const app = await openApp('?deal=7&goal=score:1290');
  expect(said(app)).toMatch(/^Score 1,290 points/);
  const messages = line(app).flatMap((move) => (makeMove(app, move), said(app) ?? []));
  expect(messages).toEqual([25, 50, 75, 100, 150, 250].map((bonus) => `Row cleared: a bonus of ${bonus}.`));
});

describe('a date’s goal', () => {
  test('opens with its par and level though the solver never answers, and is resumed in any game', async () => {
    const date = PAST.find((each) => dailyGoal(each).game.id !== 'relaxed');
    const { game, par, level } = dailyGoal(date);
    const query = `?today=goal&date=${date}`;
    const app = await openApp(query, { solver: { ask: () => new Promise(() => {}) } });
    expect(app.attempt()).toMatchObject({ game, level, par: { moves: par, proved: true } });
    turnStock(app);
    expect((await app.tab(query)).attempt().id).toBe(app.attempt().id);
    expect((await app.tab('?today=goal')).world.query).toBe(`?today=goal&date=${TODAY}`);
  });

  test('carries its count to the next board, and undo goes back across, after a reload too', async () => {
    const first = await openApp(
      `?today=goal&date=${PAST.find((each) => dailyGoal(each).run.ahead.length > 0)}`,
    );
    while (count(first) === 0) makeMove(first, line(first)[0]);
    const [left, gained] = [first.position(), count(first)];
    makeMove(first, NEXT_BOARD);
    const app = await first.reload();
    expect([count(app), app.position().removed, said(app)]).toEqual([
      gained,
      [],
      expect.stringMatching(/^Board 2 of/),
    ]);
    undo(app);
    expect(app.position()).toEqual(left);
  });
});

describe('the month', () => {
  test('the first win lays the stone and the third gilds it', async () => {
    const app = await openApp();
    const seen = [];
    for (const thing of ['puzzle', 'puzzle', 'goal', 'relaxed']) {
      await openDaily(app, thing, TODAY);
      app.world.now += 1000;
      meetGoal(app);
      const { progress } = app.state();
      seen.push([
        laidItsStone(progress, app.attempt(), TODAY),
        ...stonesOf(progress, '2026-12').map(({ gilded }) => gilded),
      ]);
    }
    expect(seen).toEqual([
      [true, false],
      [false, false],
      [false, false],
      [false, true],
    ]);
    expect(monthsDone((await app.tab()).state().progress)).toEqual([
      { month: '2026-12', stones: 1, medal: null },
    ]);
  });

  test('there is one streak and one dot, whichever game is at the table', async () => {
    const app = await openApp('?game=giza');
    markWon(app, 'relaxed', PAST.slice(3, 7));
    markWon(app, 'cheops', [PAST[2]]);
    markWon(app, 'puzzle', [PAST[1]]);
    expect([dailyStreak(app.state().progress, TODAY), isTodayPlayed(app.state().progress, TODAY)]).toEqual([
      6,
      false,
    ]);
    markWon(app, 'goal', [TODAY]);
    expect([dailyStreak(app.state().progress, TODAY), isTodayPlayed(app.state().progress, TODAY)]).toEqual([
      7,
      true,
    ]);
  });

  test('only a streak that yesterday alone broke is offered, and a late win mends it', async () => {
    const app = await openApp();
    const figures = (today) => [streakToKeep, dailyStreak].map((of) => of(app.state().progress, today));
    markWon(app, 'relaxed', PAST.slice(2, 9));
    expect([PAST[1], TODAY, addDays(TODAY, 1)].map(figures)).toEqual([
      [0, 7],
      [7, 0],
      [0, 0],
    ]);
    await openDaily(app, 'goal', PAST[1]);
    meetGoal(app);
    expect(figures(TODAY)).toEqual([0, 8]);
  });
});

test('one missed day between two runs is offered for a week, and two are not', async () => {
  const app = await openApp();
  const offer = (today) => dayToMend(app.state().progress, today);
  markWon(app, 'goal', PAST.slice(9, 12));
  expect(offer(PAST[7])).toBeNull();
  markWon(app, 'goal', [PAST[7]]);
  expect([offer(PAST[7]), offer(PAST[6])]).toEqual(Array(2).fill({ date: PAST[8], days: 5 }));
  markWon(app, 'goal', PAST.slice(0, 7));
  expect([offer(PAST[1]), offer(TODAY)]).toEqual([{ date: PAST[8], days: 11 }, null]);
  markWon(app, 'goal', [addDays(TODAY, 3)]);
  expect(offer(addDays(TODAY, 3))).toBeNull();
});

describe('a goal that counting rules out', () => {
  test('is told after going on, with a way back', async () => {
    const app = await openApp();
    const date = PAST.find((each) => {
      const { goal, ahead } = dailyGoal(each).run;
      return goal.kind === 'rank' && goal.target === 7 && ahead.length === 1;
    });
    await openDaily(app, 'goal', date);
    makeMove(app, NEXT_BOARD);
    expect(said(app)).toBe('Goal out of reach: 7 to go, at most 4 left.');
    goalMessage(app, app.state()).action.run();
    expect(said(app)).toMatch(/^Remove seven .* over 2 boards/);
  });

  test('is never one that can be met', () => {
    const runs = PAST.slice(2, 5).map((date) => dailyGoal(date).run);
    for (let run of runs.filter(({ goal }) => goal.kind !== 'moves')) {
      expect(mostLeft({ ...run, ahead: [] })).toBe(run.goal.kind === 'rank' ? 4 : 1290);
      for (const move of solveRun(run).moves) {
        expect(mostLeft(run)).toBeGreaterThanOrEqual(run.goal.target);
        run = advance(run, move);
      }
    }
  });
});

test('the notice of a new day outlasts a move and a new deal, and ends once that day is played here or in another tab', async () => {
  async function atMidnight() {
    const app = await openApp('?deal=7');
    app.world.now += 86_400_000;
    tick(app);
    turnStock(app);
    newDeal(app);
    expect(app.notices()).toEqual(['new-day']);
    return app;
  }
  const [here, beside] = [await atMidnight(), await atMidnight()];
  await openDaily(here, 'goal', addDays(TODAY, 1));
  turnStock(await beside.tab('?today=deal'));
  save(beside);
  expect([here.notices(), beside.notices()]).toEqual([[], []]);
});

describe('the line of messages', () => {
  const lines = (app) => gameMessages(app, app.state(), false).map(({ text }) => text);

  test('goes on saying that a board is spent when its empty stock is tapped', async () => {
    const app = await openApp(
      `?today=goal&date=${PAST.find((date) => dailyGoal(date).run.ahead.length > 0)}`,
    );
    getStuck(app);
    turnStock(app);
    expect(lines(app)).toEqual([expect.stringMatching(/^This board/)]);
  });

  test('says nothing of the stock once the goal is missed', async () => {
    const app = await openApp(`?position=7c${'--'.repeat(27)}/2c3c5d/4h/0&goal=moves:2`);
    turnStock(app);
    expect(lines(app)).toEqual([expect.stringMatching(/stock again/)]);
    turnStock(app);
    expect([outcomeNow(app.attempt()), lines(app)]).toEqual(['missed', []]);
  });
});
