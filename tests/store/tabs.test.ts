import { expect, test, vi } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { unfinished } from '../../src/progress/find';
import { openSource } from '../../src/store/game/links';
import { takeBackNewDeal, newDeal } from '../../src/store/game/open';
import { turnStock } from '../../src/store/game/moves';
import { changeSettings } from '../../src/store/update';
import { setVisible } from '../../src/store/page/events';
import { catchUp, save } from '../../src/store/saving/saving';
import { openApp, win } from '../support/app';
import { driveThreeTabs } from '../support/threeTabs';
import { bring, exported, withWins } from '../support/transfer';

test('three tabs at random lose no attempt, count none twice, and keep the streak of a plain model', async () => {
  const { done, stats } = await driveThreeTabs('sample', 1000);
  expect(Math.min(done.checked, done.reload, done.fail, done.import, stats[0].wins)).toBeGreaterThan(0);
});

test('a link opened in a second tab and closed leaves a streak of 12 to become 13', async () => {
  const app = await openApp();
  for (let game = 0; game < 12; game++) {
    win(app);
    newDeal(app);
  }
  turnStock(app);
  setVisible(await app.tab('?game=relaxed&deal=99'), false);
  save(app);
  expect((await app.tab()).attempt().id).toBe(app.attempt().id);
  win(app);
  expect(app.stats().streak).toBe(13);
});

test('two tabs that play two links both keep them through a reload and a new deal', async () => {
  const a = await openApp('?deal=7');
  const b = await a.tab('?deal=8');
  [a, b, b].forEach(turnStock);
  for (const tab of [a, b]) expect((await tab.reload()).position()).toEqual(tab.position());
  newDeal(a);
  save(b);
  expect([
    b.position().moves,
    (await b.reload()).position().moves,
    (await a.reload()).position().moves,
  ]).toEqual([2, 2, 0]);
  expect(unfinished(b.state().progress).map(({ source }) => source.deal)).toEqual([8, 7]);
});

test('two tabs that win one attempt unheard of each other count it once', async () => {
  const a = await openApp('?deal=7');
  const paints = [];
  const b = await openApp('', { storage: a.world.storage, afterPaint: (work) => paints.push(work) });
  [a, b].forEach(win);
  [b, a].forEach((tab) => save(tab));
  expect([a.stats(), b.stats()]).toMatchObject(Array(2).fill({ played: 1, wins: 1, streak: 1 }));
});

test('no result is lost when one tab’s write buries the other’s', async () => {
  const a = await openApp('?deal=7');
  const b = await a.tab();
  await openSource(b, GAMES.relaxed, { kind: 'daily', date: '2026-12-25' });
  win(a);
  a.world.storage.remove(a.world.storage.keys().find((key) => key.includes(':results:')));
  win(b);
  [a, b].forEach((tab) => save(tab));
  expect([a.stats(), b.stats()]).toMatchObject(Array(2).fill({ played: 2, wins: 2 }));
});

test('an idle tab overwrites nothing when it is hidden, and follows its game when it wakes', async () => {
  const idle = await openApp('?deal=7');
  turnStock(idle);
  const busy = await idle.tab();
  [busy, busy].forEach(turnStock);
  idle.world.ticks += 5000;
  setVisible(idle, false);
  expect([idle.position(), (await idle.reload()).position()]).toEqual([busy.position(), busy.position()]);
});

test('a streak is given back once, however many tabs go back', async () => {
  const app = await openApp();
  win(app);
  [app, app].forEach((tab) => newDeal(tab));
  const other = await app.reload();
  [app, other].forEach(takeBackNewDeal);
  expect(other.stats().streak).toBe(1);
});

test('a tab catches up with another’s merge in a few reads of each record, and with a move in a few in all', async () => {
  const paints = [];
  const idle = await openApp('', { afterPaint: (work) => paints.push(work) });
  const paint = () => paints.splice(0).forEach((work) => work());
  paint();
  const [busy, from] = [await idle.tab(), await withWins(5)];
  function readsAfter(act) {
    const { storage } = idle.world;
    const [set, get] = [vi.spyOn(storage, 'set'), vi.spyOn(storage, 'get')];
    act();
    get.mockClear();
    // The worst case: a frame between any two events.
    for (const [key] of [...set.mock.calls]) {
      catchUp(idle, key);
      paint();
    }
    const reads = get.mock.calls.length / storage.keys().length;
    vi.restoreAllMocks();
    return reads;
  }
  expect(readsAfter(() => bring(busy, exported(from)))).toBeLessThan(5);
  expect(readsAfter(() => turnStock(busy))).toBeLessThan(1);
  expect([idle.stats().wins, idle.state().progress.attempt[busy.attempt().id].play.cursor]).toEqual([5, 2]);
});

test('settings changed in two tabs both stand', async () => {
  const a = await openApp();
  const b = await a.tab();
  changeSettings(a, { calm: true });
  changeSettings(b, { table: 'dune' });
  expect((await a.reload()).state().settings).toMatchObject({ calm: true, table: 'dune' });
});
