import { describe, expect, test } from 'vitest';
import { GAMES, GAME_IDS } from '../../src/engine/games';
import { formatPosition } from '../../src/notation/position';
import { daysOf, starsOn } from '../../src/progress/records/days';
import { decidedResults, recentOf, statsOf, totalOf } from '../../src/progress/stats';
import { solveShortest } from '../../src/solver/solve';
import { noteDeal, noteAid, noteWatched } from '../../src/store/coach/facts';
import { openSource } from '../../src/store/game/links';
import { continueAttempt, takeBackNewDeal, costOfNewDeal, newDeal } from '../../src/store/game/open';
import { makeMove, redo, restart, turnStock, undo, undoTo } from '../../src/store/game/moves';
import { addRecords } from '../../src/store/update';
import { directSolver, getStuck, openApp, playMoves, win } from '../support/app';
import { manyGames } from '../support/manyGames';
import { deckWith, position } from '../support/positions';

const daily = (app, date) => openSource(app, GAMES.relaxed, { kind: 'daily', date });
const deal = (app, number, options) =>
  openSource(app, GAMES.relaxed, { kind: 'deal', deal: number }, options);

const days = (app) => daysOf(app.state().progress, 'relaxed');
const recent = (app) => recentOf(app.state().progress, GAMES.relaxed);

async function afterOneWin() {
  const app = await openApp('?deal=7');
  win(app);
  newDeal(app);
  return app;
}

describe('counting', () => {
  test('an attempt is played once and won once, whatever undo, redo and reload do', async () => {
    const app = await openApp('?deal=7');
    expect(app.stats().played).toBe(0);
    win(app);
    const stats = app.stats();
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
    undoTo(again, 0);
    getStuck(again);
    undoTo(again, 0);
    win(again);
    expect(again.stats()).toEqual(stats);
  });

  test('playing a won deal again is a new attempt, and only a better figure is a best', async () => {
    const app = await openApp('?deal=7');
    win(app);
    expect(app.attempt().bests).toEqual([]);
    await deal(app, 7);
    win(app);
    expect([app.stats(), app.attempt().bests]).toMatchObject([{ played: 2, wins: 2, streak: 2 }, []]);
  });

  test('after a hint, a win counts but sets no best, and the score stands as it was', async () => {
    const app = await openApp(`?deck=${deckWith({ 27: 'Kd' }).join('')}`);
    playMoves(app, 'Kd');
    await deal(app, 7);
    noteAid(app);
    win(app);
    expect(app.stats()).toMatchObject({
      wins: 1,
      cleanWins: 0,
      stars: 1,
      bestScore: 15,
      bestMs: null,
      fewestMoves: null,
    });
    expect(app.attempt().bests).toEqual([]);
  });

  test('cards whose solution was watched earn no win in any later attempt, which knows it from the start', async () => {
    const app = await openApp('?deal=7');
    const start = app.position();
    noteWatched(app, start);
    expect(app.stats().played).toBe(0);
    const again = await app.tab(`?deck=${[...start.board, ...start.wastes[0], ...start.stock].join('')}`);
    await deal(again, 7, { afresh: true });
    expect(again.notices()).toEqual(['watched']);
    win(again);
    expect(again.stats()).toMatchObject({ played: 1, wins: 0, bestScore: 0, bestMs: null, streak: 0 });
  });

  test('level and par reach the statistics, the calendar and the list even after the win', async () => {
    const app = await openApp('?daily=2026-12-03');
    win(app);
    const { id, win: won } = app.attempt();
    expect(starsOn(days(app), '2026-12-03')).toBe(2);
    newDeal(app);
    noteDeal(app, id, { level: 'hard', par: { moves: won.moves - 2, proved: true } });
    const stats = (await app.reload()).stats();
    expect(stats).toMatchObject({
      stars: 3,
      winsByLevel: { hard: 1 },
      playedByLevel: { hard: 1 },
      overPar: { 1: 1 },
    });
    expect([starsOn(days(app), '2026-12-03'), recent(app)[0].stars]).toEqual([3, 3]);
  });

  test('a win at par that is left before par is known has its third star at the next start', async () => {
    const app = await openApp('?daily=2026-12-03');
    solveShortest(app.position()).moves.forEach((move) => makeMove(app, move));
    newDeal(app);
    expect(app.stats().stars).toBe(2);
    const again = await openApp('', { storage: app.world.storage, solver: directSolver });
    await expect.poll(() => again.stats().stars).toBe(3);
    expect([starsOn(days(again), '2026-12-03'), recent(again)[0].stars]).toEqual([3, 3]);
  });

  test('a game is decided once it has ended or been given up', async () => {
    const app = await afterOneWin();
    const decided = [turnStock, newDeal, newDeal, turnStock, getStuck].map((act) => {
      act(app);
      return decidedResults(app.state().progress, GAMES.relaxed).length;
    });
    expect(decided).toEqual([1, 2, 2, 2, 3]);
  });

  test('only winnable deals count against skill', async () => {
    const app = await openApp();
    for (const winnable of [false, true]) {
      await deal(app, 7 + winnable);
      turnStock(app);
      noteDeal(app, app.attempt().id, { winnable });
    }
    expect(app.stats()).toMatchObject({ played: 2, winnable: 1 });
  });

  test('house rules have statistics of their own', async () => {
    const app = await openApp('?deal=7&rules=redeals:any');
    win(app);
    expect([app.stats().wins, statsOf(app.state().progress, GAMES.relaxed).played]).toEqual([1, 0]);
  });

  test('play from a position is kept, and counts in nothing', async () => {
    const first = await afterOneWin();
    const app = await first.tab(
      `?position=${formatPosition(position('relaxed', { board: 'Kd', stock: '2c' }))}`,
    );
    turnStock(app);
    const again = await app.reload();
    playMoves(again, 'Kd');
    expect([again.attempt().win.moves, again.stats()]).toEqual([2, first.stats()]);
  });

  test('50,000 games are all counted, in under 1.5 million characters', async () => {
    const app = await openApp();
    for (const game of GAME_IDS) addRecords(app, manyGames(game, game === 'relaxed' ? 42_000 : 1000));
    const again = await app.reload();
    expect(again.stats()).toMatchObject({ played: 42_000, wins: 31_500, longestStreak: 3 });
    expect(totalOf(again.state().progress, 'played')).toBe(50_000);
    expect([...app.world.storage.map].flat().join('').length).toBeLessThan(1_500_000);
  });

  test('restarting after a win is a new attempt, whose better win is the one shown', async () => {
    const app = await openApp('?deal=7');
    noteAid(app);
    win(app);
    const first = app.attempt().id;
    restart(app);
    win(app);
    expect(app.attempt().id).not.toBe(first);
    expect([app.stats(), app.attempt().win]).toMatchObject([{ played: 2, wins: 2 }, { hinted: false }]);
  });

  test('recent games say truly what became of each', async () => {
    const app = await afterOneWin();
    turnStock(app);
    newDeal(app);
    getStuck(app);
    await deal(app, 7);
    noteWatched(app, app.position());
    win(app);
    await deal(app, 8);
    turnStock(app);
    expect(recent(app).map(({ status }) => status)).toEqual(['playing', 'watched', 'stuck', 'left', 'won']);
  });
});

describe('the streak', () => {
  test('ends on getting stuck, and a win after undoing out of that starts a new one', async () => {
    const app = await afterOneWin();
    win(app);
    await deal(app, 7);
    getStuck(app);
    expect(app.stats().streak).toBe(0);
    restart(app);
    win(app);
    expect(app.stats()).toMatchObject({ wins: 3, cleanWins: 2, streak: 1, longestStreak: 2 });
  });

  test('ends on a new deal before a win, even with no move made, but not from an untouched link or daily', async () => {
    const app = await afterOneWin();
    for (const open of [() => deal(app, 8), () => daily(app, '2026-12-25')]) {
      await open();
      newDeal(app);
      expect([app.stats().streak, costOfNewDeal(app.state())]).toEqual([1, null]);
    }
    newDeal(app);
    expect([app.stats().streak, costOfNewDeal(app.state())]).toEqual([0, { streak: 1, unfinished: false }]);
  });

  test('comes back with the deal just left, after a double tap and a reload too, and can then be ended again', async () => {
    const app = await afterOneWin();
    turnStock(app);
    const left = app.position();
    [app, app].forEach((tab) => newDeal(tab));
    const again = await app.reload();
    takeBackNewDeal(again);
    expect([again.position(), again.stats().streak]).toEqual([left, 1]);
    newDeal(again);
    expect(again.stats().streak).toBe(0);
  });

  test('stays ended after a move in the new deal, and the old one cannot end it twice', async () => {
    const app = await afterOneWin();
    turnStock(app);
    const { id } = app.attempt();
    newDeal(app);
    win(app);
    continueAttempt(app, id);
    expect(app.stats().streak).toBe(1);
    getStuck(app);
    newDeal(app);
    expect(app.stats().streak).toBe(1);
  });

  test('stands when a daily is lost, two games are won, and the next daily is opened', async () => {
    const app = await openApp('?daily=2026-12-24');
    getStuck(app);
    for (let game = 0; game < 2; game++) {
      newDeal(app);
      win(app);
    }
    await daily(app, '2026-12-25');
    expect(app.stats().streak).toBe(2);
  });

  test('keeps its order when the clock is set back', async () => {
    const app = await afterOneWin();
    getStuck(app);
    app.world.now -= 86_400_000;
    newDeal(app);
    win(app);
    expect(app.stats().streak).toBe(1);
  });

  test.each([
    ['“No moves left”', getStuck],
    ['a win whose solution was watched', (app) => (noteWatched(app, app.position()), win(app))],
  ])('a new deal after %s claims no unfinished game', async (_, end) => {
    const app = await afterOneWin();
    end(app);
    newDeal(app);
    expect(costOfNewDeal(app.state())).toBeNull();
  });
});
