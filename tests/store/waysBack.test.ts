/** Undoing an import or a reset deletes nothing. */
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { recentOf } from '../../src/progress/stats';
import { noteAid } from '../../src/store/coach/facts';
import { turnStock } from '../../src/store/game/moves';
import { continueAttempt, newDeal } from '../../src/store/game/open';
import { bringBackImport, bringBackProgress, canUndoImport } from '../../src/store/saving/replace';
import { deleteOldProgress, resetProgress, undoImport } from '../../src/store/saving/replace';
import { changeSettings } from '../../src/store/update';
import { NOON, getStuck, openApp, win } from '../support/app';
import { bring, counts, exported, winGames, withWins } from '../support/transfer';

const DAY = 86_400_000;

describe('undoing an import', () => {
  test.each(['merge', 'replace'])('made to %s sets it aside, to be brought back', async (how) => {
    const app = await openApp();
    bring(app, exported(await withWins(3)), how);
    win(app);
    undoImport(app);
    const again = await app.reload();
    expect(counts(again).wins).toBe(1);
    bringBackImport(again);
    expect([counts(await again.reload()).wins, again.state().layers.aside]).toEqual([4, []]);
  });

  test('of the only copy, after a reset whose old progress was deleted, loses nothing', async () => {
    const app = await withWins(2);
    const [file, position] = [exported(app), app.position()];
    resetProgress(app);
    bring(app, file);
    [deleteOldProgress, undoImport, bringBackImport].forEach((step) => step(app));
    expect([counts(app).wins, app.position()]).toEqual([2, position]);
  });

  test('leaves an earlier reset to be undone without it', async () => {
    const app = await withWins(1);
    resetProgress(app);
    bring(app, exported(await withWins(2)));
    [undoImport, bringBackProgress].forEach((step) => step(app));
    expect(counts(app).wins).toBe(1);
    bringBackImport(app);
    expect(counts(app).wins).toBe(3);
  });

  test('is on offer for a week', async () => {
    const app = await openApp();
    bring(app, exported(await withWins(1)));
    const offered = [];
    for (const days of [7, 1, 200]) {
      app.world.now += days * DAY;
      offered.push(canUndoImport((await app.reload()).state()));
    }
    expect([offered, counts(await app.reload()).wins]).toEqual([[true, false, false], 1]);
  });

  test.each(['here', 'there'])('leaves a game aided that had its hint %s', async (where) => {
    const [here, there] = [await withWins(0), await openApp()];
    bring(there, exported(here));
    turnStock(there);
    if (where === 'there') noteAid(there);
    bring(here, exported(there));
    if (where === 'here') noteAid(here);
    undoImport(here);
    expect((await here.reload()).attempt()).toMatchObject({ id: there.attempt().id, hinted: true });
  });

  test.each([turnStock, (app) => noteAid(app)])('lists a game of it that was played on (%#)', async (act) => {
    const app = await openApp();
    bring(app, exported(await withWins(1)));
    act(app);
    undoImport(app);
    const again = await app.reload();
    expect([recentOf(again.state().progress, GAMES.relaxed), again.stats().played]).toMatchObject([
      [{ id: app.attempt().id, status: 'playing' }],
      1,
    ]);
  });
});

test('undoing a reset puts the game back on the table, unless another has been begun', async () => {
  const app = await withWins(1);
  const { id } = app.attempt();
  [resetProgress, bringBackProgress].forEach((step) => step(app));
  expect([app.attempt().id, (await app.tab()).attempt().id]).toEqual([id, id]);
  [resetProgress, turnStock, bringBackProgress].forEach((step) => step(app));
  expect([app.attempt().id === id, app.position().moves]).toEqual([false, 1]);
  continueAttempt(app, id);
  expect(app.attempt().id).toBe(id);
});

test('with storage full, a reset for good frees the room and keeps the settings', async () => {
  const app = await withWins(3);
  changeSettings(app, { calm: true });
  const { storage } = app.world;
  const sizeOf = (map) => [...map].flat().join('').length;
  const quota = sizeOf(storage.map);
  storage.refuses = (key, text) => sizeOf(new Map(storage.map).set(key, text)) > quota;
  winGames(app, 2);
  expect([app.state().unsaved, resetProgress(app), counts(app).wins]).toEqual([true, false, 5]);
  expect([resetProgress(app, true), counts(app).played]).toEqual([true, 0]);
  win(app);
  const again = await app.reload();
  expect([again.state().unsaved, counts(again).wins, again.state().settings.calm]).toEqual([false, 1, true]);
});

describe('a loss that comes back in the middle of the longest streak does not lower it', () => {
  const HOUR = 3_600_000;
  const lose = (app) => [getStuck, newDeal].forEach((act) => act(app));

  test('with the old progress, where an import holds half of the streak', async () => {
    const [app, other] = [await openApp('', { now: NOON + HOUR }), await openApp()];
    winGames(other, 2);
    lose(app);
    resetProgress(app);
    app.world.now += HOUR;
    bring(app, exported(other));
    winGames(app, 2);
    expect(app.stats()).toMatchObject({ streak: 4, longestStreak: 4 });
    bringBackProgress(app);
    expect(app.stats()).toMatchObject({ streak: 2, longestStreak: 4 });
    undoImport(app);
    expect(app.stats()).toMatchObject({ wins: 2, longestStreak: 2 });
  });

  test('with an import that was undone', async () => {
    const [app, other] = [await openApp(), await openApp('', { now: NOON + HOUR })];
    winGames(app, 2);
    lose(other);
    bring(app, exported(other));
    undoImport(app);
    app.world.now += 2 * HOUR;
    winGames(app, 2);
    bringBackImport(app);
    expect(app.stats()).toMatchObject({ streak: 2, longestStreak: 4 });
  });
});
