import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { NO_PROGRESS } from '../../src/progress/progress';
import { KEPT } from '../../src/progress/records/attempts';
import { dayWon, daysOf, starsOn } from '../../src/progress/records/days';
import { MAX_FILE_BYTES, parseFile } from '../../src/progress/transfer/file';
import { LINK_LIMITS } from '../../src/progress/transfer/link';
import { droppedBy } from '../../src/progress/transfer/merging';
import { lossRecord } from '../../src/progress/records/losses';
import { openSource } from '../../src/store/game/links';
import { turnStock, undo } from '../../src/store/game/moves';
import { continueAttempt, dealGame, newDeal } from '../../src/store/game/open';
import { save } from '../../src/store/saving/saving';
import {
  bringBackProgress,
  canUndoImport,
  deleteOldProgress,
  resetProgress,
  undoImport,
} from '../../src/store/saving/replace';
import { addRecords, changeSettings } from '../../src/store/update';
import { NOON, SAVED_SELDOM, getStuck, openApp, playMoves, win } from '../support/app';
import { manyGames } from '../support/manyGames';
import { deckWith } from '../support/positions';
import { driveThreeDevices } from '../support/threeDevices';
import { bring, counts, exported, fixture, send, winGames, withWins } from '../support/transfer';

const HOUR = 3_600_000;
const OLD_FILE = fixture('export-v1.json');

const daily = (app) => openSource(app, GAMES.relaxed, { kind: 'daily', date: '2026-12-25' });
const layers = (app) =>
  new Set(app.world.storage.keys().flatMap((key) => /:3:([\w-]+):/.exec(key)?.[1] ?? []));

function mergeBothWays(a, b) {
  const [fromA, fromB] = [a, b].map(exported);
  bring(a, fromB);
  bring(b, fromA);
}

test('three devices with wrong clocks that merge, reset and undo at random lose nothing and agree', async () => {
  const { done, stats } = await driveThreeDevices('sample', 250);
  expect(Math.min(done.merge, done.scan, done.reset, done.undoImport, done.bringBack)).toBeGreaterThan(0);
  expect(stats.played).toBeGreaterThan(100);
});

describe('a merge', () => {
  test('adds two devices up, however often and in whichever direction', async () => {
    const [phone, desk] = [await withWins(2), await withWins(1)];
    addRecords(desk, manyGames('strict', 500));
    for (let round = 0; round < 2; round++) mergeBothWays(phone, desk);
    for (const app of [phone, desk]) expect(counts(app)).toEqual({ played: 505, wins: 378, unfinished: 2 });
  });

  test('keeps the losses of both, and so does a reset that is undone after today’s puzzle', async () => {
    const [a, b] = [await openApp(), await openApp()];
    for (const [app, at] of [
      [a, 1],
      [a, 2],
      [a, 3],
      [b, 4],
      [b, 5],
    ])
      addRecords(app, lossRecord({ game: 'relaxed', position: `--/--/--/${at}`, at, solved: false }));
    bring(a, exported(b));
    resetProgress(a);
    addRecords(a, dayWon('puzzle', '2026-12-25', 1));
    bringBackProgress(a);
    const { progress } = (await a.reload()).state();
    expect([Object.keys(progress.loss).length, starsOn(daysOf(progress, 'puzzle'), '2026-12-25')]).toEqual([
      5, 1,
    ]);
  });

  test('that was undone after a move in one of its games loses nothing when it is made again', async () => {
    const [a, b] = [await openApp('', SAVED_SELDOM), await withWins(10)];
    bring(a, exported(b));
    turnStock(a);
    undoImport(a);
    expect([counts(a), a.position().moves]).toEqual([{ played: 1, wins: 0, unfinished: 1 }, 2]);
    newDeal(a);
    winGames(a, 81);
    mergeBothWays(a, b);
    expect([a.stats().wins, b.stats().wins]).toEqual([91, 91]);
  });

  test('brings a streak into a browser where only New deal was tapped', async () => {
    const [played, clean] = [await withWins(3), await openApp('', { now: NOON + HOUR })];
    newDeal(clean);
    bring(clean, exported(played));
    expect(clean.stats().streak).toBe(3);
  });

  test('does not lower the longest streak when the other device’s loss falls in the middle of it', async () => {
    const [a, b] = [await openApp(), await openApp('', { now: NOON + HOUR })];
    winGames(a, 2);
    getStuck(b);
    a.world.now += 2 * HOUR;
    winGames(a, 2);
    mergeBothWays(a, b);
    for (const app of [a, b])
      expect((await app.reload()).stats()).toMatchObject({ streak: 2, longestStreak: 4 });
  });

  test('leaves a device that has been played on its settings, and gives a new one the file’s', async () => {
    const [from, used, fresh] = [await withWins(0), await withWins(0), await openApp()];
    changeSettings(from, { theme: 'dark', leftHanded: true });
    for (const app of [used, fresh]) bring(app, exported(from));
    expect([used, fresh].map((app) => app.state().settings)).toMatchObject([
      { theme: 'system', leftHanded: false },
      { theme: 'dark', leftHanded: true },
    ]);
  });

  test('keeps 60 unfinished games of each side, and says beforehand how many more would not fit', async () => {
    async function begin(games) {
      const app = await openApp('', SAVED_SELDOM);
      for (let deal = 0; deal < games; deal++) {
        await openSource(app, GAMES.relaxed, { kind: 'deal', deal });
        turnStock(app);
      }
      return app;
    }
    const most = KEPT.unfinished + KEPT.older;
    const [a, b, many] = [await begin(60), await begin(60), await begin(most - 100)];
    const dropped = (from) => droppedBy(from.state().progress, a.state().progress, '2026-12-25').unfinished;
    expect(dropped(b)).toBe(0);
    bring(a, exported(b));
    expect([counts(a).unfinished, dropped(many)]).toEqual([120, 20]);
    bring(a, exported(many));
    expect(counts(a).unfinished).toBe(most);
    undoImport(a);
    expect(counts(a).unfinished).toBe(120);
  });

  test('counts once an attempt that was won on two devices', async () => {
    const [a, b] = [await withWins(0), await openApp()];
    bring(b, exported(a));
    [a, b].forEach(win);
    mergeBothWays(a, b);
    expect([a, b].map(counts)).toEqual(Array(2).fill({ played: 1, wins: 1, unfinished: 0 }));
  });

  test('keeps the copy of a game that was played further, whichever clock is ahead', async () => {
    const [ahead, behind] = [await withWins(0, { now: NOON + HOUR }), await openApp()];
    bring(behind, exported(ahead));
    [behind, behind, behind].forEach(turnStock);
    ahead.world.now += HOUR;
    turnStock(ahead);
    mergeBothWays(ahead, behind);
    expect([ahead.position().moves, behind.position().moves]).toEqual([4, 4]);
  });

  test('leaves a game with a move on the table, and otherwise opens the file’s', async () => {
    const [busy, idle] = [await withWins(0), await openApp()];
    const position = busy.position();
    for (const app of [busy, idle]) bring(app, OLD_FILE);
    expect([busy.position(), (await busy.tab()).position()]).toEqual([position, position]);
    expect(idle.attempt().source).toEqual({ kind: 'deal', deal: 1005580 });
  });

  test.each([
    ['link', send],
    ['file', (from, to) => bring(to, exported(from))],
  ])('by %s of a game won elsewhere leaves, once undone, the game as it was here', async (_, carry) => {
    const [here, there] = [await withWins(0), await openApp('', { now: NOON + HOUR })];
    const { id } = here.attempt();
    carry(here, there);
    win(there);
    carry(there, here);
    expect(counts(here)).toEqual({ played: 1, wins: 1, unfinished: 0 });
    undoImport(here);
    expect((await here.reload()).state().progress.attempt[id]).toMatchObject({
      win: null,
      play: { cursor: 1 },
    });
    expect(counts(here)).toEqual({ played: 1, wins: 0, unfinished: 1 });
  });

  test('of a QR code makes no streak of two runs of wins that an old game’s ending lies between', async () => {
    const [from, to] = [await withWins(0, SAVED_SELDOM), await openApp()];
    const { id } = from.attempt();
    dealGame(from, GAMES.relaxed);
    function playOn(games, play) {
      for (let game = 0; game < games; game++) {
        from.world.now += 123_457;
        play(from);
        newDeal(from);
      }
    }
    playOn(130, turnStock);
    playOn(4, win);
    playOn(1, () => continueAttempt(from, id));
    playOn(4, win);
    send(from, to, LINK_LIMITS.code);
    expect(to.stats().played).toBeLessThan(from.stats().played);
    expect([from.stats(), to.stats()]).toMatchObject(Array(2).fill({ streak: 4, longestStreak: 4 }));
  });

  test('of wins from a clock that is ahead lets the next loss end their streak', async () => {
    const [ahead, app] = [await openApp('', { now: NOON + HOUR }), await openApp()];
    winGames(ahead, 2);
    send(ahead, app);
    expect(app.stats().streak).toBe(2);
    getStuck(app);
    expect(app.stats().streak).toBe(0);
  });

  test('that is undone keeps a setting changed while one of its games was on the clock', async () => {
    const app = await openApp();
    bring(app, exported(await withWins(0)));
    app.world.ticks += 500;
    changeSettings(app, { calm: true });
    undoImport(app);
    expect([app.state().settings.calm, counts(app).played]).toEqual([true, 0]);
  });

  test('made twice is undone at once, though the first joined two streaks', async () => {
    const [app, file] = [await withWins(1), exported(await withWins(2))];
    [file, file].forEach((text) => bring(app, text));
    expect(app.stats().longestStreak).toBe(3);
    undoImport(app);
    expect(app.stats()).toMatchObject({ wins: 1, longestStreak: 1 });
  });

  test('made twice is undone at once, with the games of it that were only looked at', async () => {
    const [app, other] = [await openApp(), await withWins(2)];
    const file = exported(other);
    bring(app, file);
    expect(app.attempt().id).toBe(other.attempt().id);
    bring(app, file);
    undoImport(app);
    expect(counts(await app.reload())).toEqual({ played: 0, wins: 0, unfinished: 0 });
  });
});

describe('an import or a reset', () => {
  const STEPS = {
    replace: [(app) => bring(app, OLD_FILE, 'replace'), undoImport],
    merge: [(app) => bring(app, OLD_FILE), undoImport],
    reset: [resetProgress, bringBackProgress],
  };

  test.each(Object.keys(STEPS))(
    '%s is undone after a reload, and the games played since are kept',
    async (name) => {
      const [take, takeBack] = STEPS[name];
      const app = await withWins(2);
      take(app);
      await daily(app);
      win(app);
      const again = await app.reload();
      expect(takeBack(again)).toBe(true);
      const last = await again.reload();
      const aside = name === 'reset' ? [] : [{ by: 'import' }];
      expect([counts(last), last.stats().streak, last.state().layers, layers(app).size]).toMatchObject([
        { played: 4, wins: 3, unfinished: 1 },
        3,
        { imported: null, aside },
        1 + aside.length,
      ]);
    },
  );

  test('any number of them can be made, and every result comes back', async () => {
    const app = await withWins(1);
    for (const name of ['reset', 'merge', 'replace', 'reset', 'reset', 'replace', 'merge', 'reset']) {
      expect(STEPS[name][0](app)).toBe(true);
      await daily(app);
      win(app);
    }
    while (app.state().layers.aside.length > 0) bringBackProgress(app);
    expect([counts(await app.reload()).wins, layers(app).size]).toEqual([1 + 8 + 2, 1]);
  });

  test('undoing a reset keeps a game played since, though the clock had been ahead', async () => {
    const app = await withWins(0, { now: NOON + HOUR });
    app.world.now = NOON;
    resetProgress(app);
    const { id } = app.attempt();
    playMoves(app, 'turn turn turn turn turn');
    bringBackProgress(app);
    continueAttempt(app, id);
    expect([app.attempt().id, app.position().moves, counts(app).unfinished]).toEqual([id, 5, 2]);
  });

  test('undoing a reset joins the streaks, and keeps the best score of an unfinished game', async () => {
    const app = await openApp('', SAVED_SELDOM);
    winGames(app, 1);
    resetProgress(app);
    winGames(app, 90);
    await openSource(app, GAMES.strict, { kind: 'deck', deck: deckWith({ 27: 'Kd' }).join('') });
    playMoves(app, 'Kd');
    bringBackProgress(app);
    expect(app.stats().bestScore).toBe(15);
    expect((await app.tab('?game=relaxed')).stats().longestStreak).toBe(91);
  });

  test('undoing an import keeps a best made since, which the import’s had hidden', async () => {
    const app = await openApp('?deal=7');
    bring(app, OLD_FILE);
    await daily(app);
    turnStock(app);
    app.world.ticks += 200_000;
    win(app);
    expect(app.stats().bestMs).toBe(95_000);
    undoImport(app);
    expect(app.stats().bestMs).toBe(200_000);
  });

  test.each([true, false])(
    'is kept, with the game of another tab that moves (told first: %s)',
    async (told) => {
      const other = await withWins(0);
      const app = await other.tab('?game=strict');
      bring(app, OLD_FILE, 'replace');
      expect(app.attempt().source).toEqual({ kind: 'deal', deal: 1005580 });
      if (told) save(other);
      turnStock(other);
      const again = await other.reload();
      expect([again.position().moves, again.stats()]).toMatchObject([2, { played: 4, wins: 2 }]);
      expect((await app.reload()).attempt().id).toBe(app.attempt().id);
    },
  );

  test.each([0, 2, 'head'])('into storage that is full from write %s on changes nothing', async (room) => {
    const app = await withWins(1);
    const { storage } = app.world;
    const before = [new Map(storage.map), app.state().progress];
    let writes = 0;
    storage.refuses = (key) => key.endsWith(room) || writes++ >= room;
    expect(bring(app, OLD_FILE, 'replace')).toBe(false);
    expect([storage.map, app.state().progress]).toEqual(before);
  });

  test('that full storage refuses leaves the earlier step to be undone', async () => {
    const app = await withWins(1);
    resetProgress(app);
    app.world.storage.refuses = (key) => key.includes('earlier');
    expect(bring(app, OLD_FILE, 'replace')).toBe(false);
    app.world.storage.refuses = () => false;
    expect([bringBackProgress(app), counts(app).wins]).toEqual([true, 1]);
  });

  test('that full storage refuses at the last write leaves the import before it apart', async () => {
    const app = await withWins(1);
    bring(app, exported(await withWins(2)));
    const before = new Map(app.world.storage.map);
    app.world.storage.refuses = (key) => key.endsWith('head');
    expect([bring(app, OLD_FILE), app.world.storage.map]).toEqual([false, before]);
    app.world.storage.refuses = () => false;
    undoImport(app);
    expect(counts(app).wins).toBe(1);
  });

  test('an import that has filled storage can be undone, and what was not saved stays', async () => {
    const app = await withWins(1);
    bring(app, OLD_FILE);
    app.world.storage.refuses = (key) => !key.endsWith('head');
    win(app);
    expect([app.state().unsaved, resetProgress(app), undoImport(app), counts(app).wins]).toEqual([
      true,
      false,
      true,
      2,
    ]);
  });

  test('a replacement cannot be undone once the old progress is deleted', async () => {
    const app = await withWins(1);
    bring(app, OLD_FILE, 'replace');
    deleteOldProgress(app);
    undoImport(app);
    expect([canUndoImport(app.state()), counts(await app.reload()).wins]).toEqual([false, 2]);
  });

  test('a win still on another tab’s table does not come back after a reset', async () => {
    const app = await openApp();
    win(app);
    resetProgress(await app.tab());
    save(app);
    undo(app);
    expect(counts(app)).toMatchObject({ played: 0, wins: 0 });
  });

  test('a reset keeps the settings, reaches other tabs, and leaves nothing once its undo is given up', async () => {
    const app = await withWins(1);
    changeSettings(app, { calm: true });
    const other = await app.tab('?game=cheops');
    resetProgress(other);
    save(app);
    expect([app.stats().played, app.state().settings.calm]).toEqual([0, true]);
    deleteOldProgress(other);
    expect(app.world.storage.keys().filter((key) => key.includes('results'))).toEqual([]);
  });
});

test.each([
  ['foreign', () => '{"name":"other"}'],
  ['foreign', () => '<html>'],
  ['empty', () => ''],
  ['cut-short', (text) => text.slice(0, 900)],
  ['too-large', (text) => text + ' '.repeat(MAX_FILE_BYTES)],
  ['newer', (text) => text.replace(/"version": ?\d/, '"version":4')],
  ['damaged', (text) => text.replace('turn turn turn', 'turn redeal turn')],
  ['damaged', (text) => text.replace('"settings"', '"first"')],
  ['damaged', (text) => text.replace(/"ms": ?95000/, '"ms":-1')],
  // The first move is illegal, so only a refusal before any replay can give this cause.
  ['too-many-moves', (text) => text.replace('turn turn turn', 'redeal' + ' turn'.repeat(900_000))],
])('a file is refused as %s', (code, change) => {
  for (const version of [1, 2])
    expect(parseFile(change(fixture(`export-v${version}.json`)), NO_PROGRESS).error.code).toBe(code);
});
