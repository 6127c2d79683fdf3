import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/moves';
import { outcomeOf } from '../../src/engine/outcome';
import { beginAttempt } from '../../src/progress/attempt';
import { numbered } from '../../src/progress/starters';
import { statsRecord } from '../../src/progress/saveFormat';
import { NO_STATS, RECENT, record } from '../../src/progress/stats';
import { GAMES } from '../../src/engine/games';
import { startCoach } from '../../src/store/coach';
import { bringBack, newDeal, openDeal, switchGame } from '../../src/store/open';
import { makeMove, redo, restart, turnStock, undo } from '../../src/store/play';
import { resetProgress } from '../../src/store/replace';
import { catchUp, checkDate } from '../../src/store/tabs';
import { closeViewer, watchSolution } from '../../src/store/viewer';
import { openApp, settled, win } from '../support/app';
import { dealsThatAre } from '../support/positions';

const DAILY = { kind: 'daily', date: '2026-12-25' };

async function afterOneWin() {
  const app = await openApp('?deal=7');
  win(app);
  newDeal(app);
  return app;
}

function getStuck(app) {
  while (outcomeOf(app.position()) === 'playing') makeMove(app, legalMoves(app.position()).at(-1));
}

describe('counting', () => {
  test('an attempt is played once and won once, whatever undo, restart and reload do', async () => {
    const app = await openApp('?deal=7');
    expect(app.state().stats.played).toBe(0);
    win(app);
    const { stats } = app.state();
    expect(stats).toMatchObject({
      played: 1,
      wins: 1,
      cleanWins: 1,
      streak: 1,
      fewestMoves: app.position().moves,
    });
    undo(app);
    redo(app);
    const again = await app.reload();
    restart(again);
    win(again);
    expect(again.state().stats).toEqual(stats);
  });

  test('playing an old deal again is a new attempt, and only a better figure is a best', async () => {
    const app = await openApp('?deal=7');
    win(app);
    expect(app.state().seat.attempt.entry.bests).toEqual(['score', 'time', 'moves']);
    await openDeal(app, 'relaxed', { kind: 'deal', deal: 7 });
    win(app);
    expect(app.state().stats).toMatchObject({ played: 2, wins: 2, streak: 2 });
    expect(app.state().seat.attempt.entry.bests).toEqual([]);
  });

  test('getting stuck ends the streak, and a win after undoing out of it starts a new one', async () => {
    const app = await afterOneWin();
    win(app);
    await openDeal(app, 'relaxed', { kind: 'deal', deal: 7 });
    getStuck(app);
    expect([outcomeOf(app.position()), app.state().stats.streak]).toEqual(['stuck', 0]);
    restart(app);
    win(app);
    expect(app.state().stats).toMatchObject({ wins: 3, cleanWins: 2, streak: 1, longestStreak: 2 });
  });

  test('a game whose solution was watched earns no win and no best', async () => {
    const app = await openApp('?deal=7');
    await watchSolution(app);
    closeViewer(app);
    const again = await app.reload();
    win(again);
    expect(again.state().stats).toMatchObject({
      played: 1,
      wins: 0,
      bestScore: 0,
      bestMs: null,
      fewestMoves: null,
    });
  });

  test('only winnable deals count against skill', async () => {
    const app = await openApp(`?deal=${dealsThatAre('unwinnable', 'relaxed', 1)}`);
    startCoach(app);
    turnStock(app);
    await settled();
    await openDeal(app, 'relaxed', { kind: 'deal', deal: 7 });
    turnStock(app);
    await settled();
    expect(app.state().stats).toMatchObject({ played: 2, winnable: 1 });
  });

  test('50,000 games take no more room than 100', () => {
    const attempt = beginAttempt('', GAMES.relaxed, numbered(7, true));
    const size = (stats) => JSON.stringify(statsRecord('relaxed').encode(stats)).length;
    let stats = NO_STATS;
    let early;
    for (let game = 1; game <= 50_000; game++) {
      stats = record(stats, { ...attempt, id: String(game).padStart(8) }).stats;
      if (game === 100) early = size(stats);
    }
    expect([stats.played, stats.recent.length]).toEqual([50_000, RECENT]);
    expect(size(stats) - early).toBeLessThan(10);
  });

  test('an attempt that has dropped off the recent list is not counted again', () => {
    const attempt = beginAttempt('old', GAMES.relaxed, numbered(7, true));
    const first = record(NO_STATS, attempt);
    let { stats } = first;
    for (let game = 0; game < RECENT; game++) stats = record(stats, { ...attempt, id: `${game}` }).stats;
    expect(record(stats, { ...attempt, entry: first.entry }).stats.played).toBe(RECENT + 1);
  });
});

describe('a new deal', () => {
  test('after a win costs nothing, and before one ends the streak even with no move made', async () => {
    const app = await afterOneWin();
    expect([app.state().stats.streak, app.state().seat.takeBack]).toEqual([1, null]);
    newDeal(app);
    expect(app.state().stats.streak).toBe(0);
  });

  test('can be taken back with the statistics, after another deal and a reload too', async () => {
    const app = await afterOneWin();
    turnStock(app);
    const { seat, stats } = app.state();
    const { query } = app.world;
    newDeal(app);
    newDeal(app);
    expect(app.world.query).not.toBe(query);
    const again = await app.reload();
    bringBack(again);
    expect([again.state().seat, again.state().stats, again.world.query]).toEqual([seat, stats, query]);
  });

  test('is final at its first move', async () => {
    const app = await afterOneWin();
    newDeal(app);
    turnStock(app);
    expect(app.state().seat.takeBack).toBeNull();
  });

  test('from a link can be taken back, while a link to the deal in progress resumes it', async () => {
    const first = await openApp('?deal=7');
    turnStock(first);
    expect((await openApp('?game=relaxed&deal=7', first.world)).position().moves).toBe(1);
    const linked = await openApp('?deal=8', first.world);
    expect(linked.position().moves).toBe(0);
    bringBack(linked);
    expect(linked.position()).toEqual(first.position());
  });

  test('is what a link to a won deal gives, though a reload keeps the win on the table', async () => {
    const first = await openApp('?deal=7');
    win(first);
    expect(outcomeOf((await first.reload()).position())).toBe('won');
    const again = await openApp('?deal=7', first.world);
    win(again);
    expect(again.state().stats).toMatchObject({ played: 2, streak: 2 });
  });

  test.each([
    ['won', win, { streak: 2, longestStreak: 2 }],
    ['lost', getStuck, { streak: 0, longestStreak: 1 }],
  ])('taken back after a daily was %s gives the streak that would have stood', async (_, play, stats) => {
    const app = await afterOneWin();
    turnStock(app);
    const left = app.position();
    newDeal(app);
    await openDeal(app, 'relaxed', DAILY);
    play(app);
    switchGame(app, 'relaxed');
    bringBack(app);
    expect(app.position()).toEqual(left);
    expect(app.state().stats).toMatchObject(stats);
  });

  test('gives its streak back once, and not after a reset in another tab', async () => {
    const app = await afterOneWin();
    newDeal(app);
    const other = await app.reload();
    [app, other].forEach(bringBack);
    expect(other.state().stats.streak).toBe(1);
    newDeal(app);
    resetProgress(other);
    catchUp(app);
    expect([app.state().seat.takeBack, app.state().stats.streak]).toEqual([null, 0]);
  });

  test('is not what a bad link gives, if a game is in progress', async () => {
    const first = await openApp('?deal=7');
    turnStock(first);
    const bad = await openApp('?game=relaxed&deal=seven', first.world);
    expect([bad.position().moves, bad.notices()]).toEqual([
      1,
      [expect.stringContaining('"seven" is not a deal number')],
    ]);
  });
});

describe('other games and the daily', () => {
  test('each keep their own deal, and switching abandons nothing', async () => {
    const app = await afterOneWin();
    turnStock(app);
    const left = app.position();
    await openDeal(app, 'relaxed', DAILY);
    turnStock(app);
    turnStock(app);
    switchGame(app, 'cheops');
    expect((await openApp('', app.world)).position().game.id).toBe('cheops');
    switchGame(app, 'relaxed');
    expect([app.position(), app.state().stats.streak]).toEqual([left, 1]);
    expect((await openApp('?game=relaxed&daily=2026-12-25', app.world)).position().moves).toBe(2);
  });

  test('a daily win marks its day, and the deal after it keeps the streak', async () => {
    const first = await openApp();
    const app = await openApp('?game=relaxed&daily=2026-12-03', first.world);
    win(app);
    newDeal(app);
    expect(app.state().stats).toMatchObject({ daysWon: { '2026-12': 0b100 }, streak: 1 });
  });

  test('after a daily win, the game that was put down for it comes back', async () => {
    const app = await afterOneWin();
    turnStock(app);
    const left = app.position();
    await openDeal(app, 'relaxed', DAILY);
    win(app);
    newDeal(app);
    expect([app.position(), app.state().stats.streak]).toEqual([left, 2]);
  });

  test('a daily resumes when watched or stuck, unless it is wanted afresh', async () => {
    const app = await openApp('?game=relaxed&daily=2026-12-25');
    await watchSolution(app);
    closeViewer(app);
    getStuck(app);
    const left = app.position();
    await openDeal(app, 'relaxed', DAILY);
    expect([app.position(), app.state().seat.attempt.shown]).toEqual([left, true]);
    await openDeal(app, 'relaxed', DAILY, true);
    expect(app.position().moves).toBe(0);
  });

  test('midnight offers the new day and leaves the game alone', async () => {
    const app = await openApp('?game=relaxed&daily=2026-12-25');
    turnStock(app);
    app.world.now += 13 * 3_600_000;
    checkDate(app);
    expect(app.position().moves).toBe(1);
    app.state().notices[0].action.run();
    await expect.poll(() => app.world.query).toBe('?game=relaxed&daily=2026-12-26');
  });
});
