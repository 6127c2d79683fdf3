import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { formatPosition } from '../../src/notation/position';
import { NO_PROGRESS } from '../../src/progress/progress';
import { daysOf, starsOn } from '../../src/progress/records/days';
import { isGivenUp, isUnfinished } from '../../src/progress/savedAttempt';
import { recentOf } from '../../src/progress/stats';
import { parseFile, readFile } from '../../src/progress/transfer/file';
import { droppedBy, summarise } from '../../src/progress/transfer/merging';
import { openSource } from '../../src/store/game/links';
import { redo, restart, turnStock } from '../../src/store/game/moves';
import { chooseGame, takeBackNewDeal } from '../../src/store/game/open';
import {
  bringBackProgress,
  canUndoImport,
  importProgress,
  resetProgress,
  undoImport,
} from '../../src/store/saving/replace';
import { memoryStorage, openApp, win } from '../support/app';
import { told } from '../support/notices';
import { bring, counts, editOld as edit, exported, fixture, follow } from '../support/transfer';

const stored = (version = 1) => memoryStorage(JSON.parse(fixture(`storage-v${version}.json`)));
const recent = (app) => recentOf(app.state().progress, GAMES.relaxed);
const OLD_GAME = 'pyramid-solitaire:game:relaxed';
const OLD_STATS = 'pyramid-solitaire:stats:relaxed';
const RESULTS = 'pyramid-solitaire:2:0:results:relaxed';

describe.each([1, 2])('version %i', (version) => {
  function expectWhole(app) {
    expect([app.attempt().game.id, told(app)]).toEqual(['cheops', []]);
    takeBackNewDeal(app);
    expect(app.position().moves).toBe(1);
    chooseGame(app, GAMES.relaxed);
    const stats = app.stats();
    expect(stats).toMatchObject({
      played: 3,
      wins: 2,
      cleanWins: 2,
      streak: 2,
      bestScore: 350,
      bestMs: 95_000,
      fewestMoves: 42,
    });
    expect([
      starsOn(daysOf(app.state().progress, 'relaxed'), '2026-12-24'),
      recent(app).map(({ status }) => status),
    ]).toEqual([1, ['playing', 'won', 'won']]);
    expect([app.position().moves, app.attempt().ms]).toEqual([2, 4000]);
    expect(app.state().settings).toMatchObject({ table: 'dune', deals: 'winnable' });
    redo(app);
    win(app);
    expect(app.stats()).toMatchObject({ played: 3, wins: 3, streak: 3 });
  }

  test('opens whole from storage', async () => {
    expectWhole(await (await openApp('', { storage: stored(version) })).reload());
  });

  test.each([
    ['as it was exported', (text) => Buffer.from(text)],
    [
      'with a BOM, CRLF and tabs',
      (text) => Buffer.from(`\ufeff${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`),
    ],
    ['as UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['as UTF-16 with no mark', (text) => Buffer.from(text, 'utf16le')],
  ])('imports whole %s', async (_, save) => {
    const app = await openApp();
    const file = (await readFile(new Blob([save(fixture(`export-v${version}.json`))]), NO_PROGRESS)).value;
    expect(summarise(file)).toMatchObject({ played: 4, wins: 2, unfinished: 2 });
    importProgress(app, file, 'replace');
    expectWhole(await app.reload());
  });

  test('merged with its own export, counts nothing twice', async () => {
    const app = await openApp('', { storage: stored(1) });
    bring(app, fixture(`export-v${version}.json`), 'merge');
    expectWhole(app);
  });
});

describe('the first release', () => {
  test('keeps its records, and its choice of any shuffle; a new player starts on Easy', async () => {
    const storage = stored();
    edit(storage, 'pyramid-solitaire:settings', (settings) => (settings.winnableOnly = false));
    const before = Object.fromEntries(storage.map);
    const app = await openApp('', { storage });
    turnStock(app);
    expect(Object.fromEntries(storage.map)).toMatchObject(before);
    edit(storage, OLD_STATS, (stats) => stats.bestScore++);
    expect([(await app.reload()).state().settings.deals, (await openApp()).state().settings.deals]).toEqual([
      'any',
      'easy',
    ]);
  });

  test('played on since, destroys nothing, and what was won there is taken in once at the next start', async () => {
    const storage = stored();
    edit(storage, OLD_STATS, (stats) => Object.assign(stats, { played: 5000, wins: 3000 }));
    const app = await openApp('?deal=8', { storage });
    await openSource(app, GAMES.relaxed, { kind: 'daily', date: '2026-12-25' });
    win(app);
    edit(storage, OLD_STATS, (stats) => {
      stats.recent.unshift({ ...stats.recent[1], id: 'later' });
      Object.assign(stats, { played: 5001, wins: 3001, streak: 3 });
    });
    const later = await app.reload();
    expect(later.stats()).toMatchObject({ played: 5002, wins: 3002, streak: 4 });
    for (const key of Object.keys(JSON.parse(fixture('storage-v1.json')))) storage.remove(key);
    expect((await app.reload()).stats()).toEqual(later.stats());
  });

  test('gives back the streak that its last new deal ended', async () => {
    const storage = stored();
    edit(storage, 'pyramid-solitaire:game:cheops', (game) => (game.takeBack.streak = 4));
    const app = await openApp('', { storage });
    expect(app.stats().streak).toBe(0);
    takeBackNewDeal(app);
    expect(app.stats().streak).toBe(4);
  });

  test('does not come back after a reset', async () => {
    const app = await openApp('?game=relaxed', { storage: stored() });
    resetProgress(app);
    expect((await app.reload()).stats().played).toBe(0);
  });
});

describe('a long-time player of the second release', () => {
  // Written by that release: a reset, then enough games for it to sum some. `figures` are what it showed.
  const veteran = JSON.parse(fixture('veteran-v2.json'));
  const open = () => openApp('', { storage: memoryStorage(veteran.storage), now: Date.UTC(2026, 11, 26) });
  const figures = (app) => ({
    ...app.stats(),
    days: daysOf(app.state().progress, 'relaxed'),
    recent: recent(app).map(({ id }) => id),
    unfinished: counts(app).unfinished,
    position: formatPosition(app.position()),
  });
  function playOnThere(app) {
    for (const [key, text] of Object.entries(veteran.playedOn.storage)) app.world.storage.set(key, text);
    return app.tab();
  }

  test('has every figure, puzzle, lesson and setting, and that release’s records are untouched', async () => {
    const app = await (await open()).reload();
    const { progress, settings } = app.state();
    expect([figures(app), app.notices()]).toMatchObject([veteran.figures, []]);
    expect([Object.keys(progress.loss).length, Object.keys(progress.watched).length]).toEqual([3, 1]);
    expect(starsOn(daysOf(progress, 'puzzle'), '2026-12-23')).toBe(1);
    expect([progress.learnt, settings]).toMatchObject([{ stockPair: 1, courts: 16 }, { theme: 'dark' }]);
    expect(Object.fromEntries(app.world.storage.map)).toMatchObject(veteran.storage);
  });

  test('can still undo the reset that was made there', async () => {
    const app = await (await open()).reload();
    expect(app.state().layers.aside).toMatchObject([{ by: 'reset' }]);
    bringBackProgress(app);
    expect((await app.reload()).stats()).toMatchObject({ played: 91, wins: 87 });
  });

  test('counts nothing twice from exports made before and after games were summed, or a migrated copy', async () => {
    const [old, late] = [veteran.earlierExport, veteran.export].map((file) => JSON.stringify(file));
    const [app, copy] = [await open(), await openApp()];
    bring(copy, old);
    for (const file of [old, late, old, exported(copy)]) bring(app, file);
    bring(copy, exported(app));
    const { played, wins, stars, streak, longestStreak } = veteran.figures;
    for (const each of [app, copy])
      expect(each.stats()).toMatchObject({ played, wins, stars, streak, longestStreak });
    expect(counts(app).unfinished).toBe(veteran.figures.unfinished);
  });

  test('wins a game that was begun there, and it is played once', async () => {
    const app = await open();
    win(app);
    expect(app.stats()).toMatchObject({ played: 87, wins: 85, streak: 14 });
  });

  test('has, at the next start, what was played there since', async () => {
    expect(figures(await playOnThere(await open()))).toMatchObject(veteran.playedOn.figures);
  });

  test('keeps moves made here when a tab of that release makes fewer in the same game, later', async () => {
    const app = await open();
    const { id } = app.attempt();
    [app, app, app].forEach(turnStock);
    const { moves } = app.position();
    const key = app.world.storage.keys().find((each) => each.includes(':2:') && each.endsWith(id));
    edit(app.world.storage, key, (attempt) => (attempt.movedAt = app.attempt().movedAt + 1));
    expect((await app.reload()).position().moves).toBe(moves);
  });

  test('with no room for the progress set aside there, takes that in when there is', async () => {
    const storage = memoryStorage(veteran.storage);
    storage.refuses = (key) => /:3:\d+-\w+:(earlier|attempt)/.test(key);
    const app = await openApp('', { storage });
    expect([app.stats().wins, app.state().layers.aside]).toEqual([veteran.figures.wins, []]);
    storage.refuses = () => false;
    const again = await app.reload();
    expect([again.stats().wins, again.state().layers.aside.length]).toEqual([veteran.figures.wins, 1]);
  });

  test('keeps a reset though storage was full when the records were first read', async () => {
    const storage = memoryStorage(veteran.storage);
    storage.refuses = () => true;
    const app = await openApp('', { storage });
    storage.refuses = () => false;
    expect(resetProgress(app)).toBe(true);
    expect((await app.reload()).stats().played).toBe(0);
  });

  test('keeps a reset here though games are played there, and has them all once it is undone', async () => {
    const first = await open();
    resetProgress(first);
    const app = await playOnThere(first);
    expect(app.stats().played).toBe(0);
    bringBackProgress(app);
    expect((await app.reload()).stats()).toMatchObject({ played: 89, wins: 85 });
  });
});

describe('a player of the third release', () => {
  // Written by that release: a reset, an import, and a game that was sent, then only undone and redone.
  const player = JSON.parse(fixture('veteran-v3.json'));
  const open = (now = Date.UTC(2026, 11, 26)) => openApp('', { storage: memoryStorage(player.storage), now });
  const figures = (app) => ({
    stats: app.stats(),
    summary: summarise(app.state().progress),
    position: formatPosition(app.position()),
    recent: recent(app).map(({ id, status }) => `${id} ${status}`),
  });

  test.each([
    ['storage', async () => (await open()).reload()],
    ['export', async () => openApp().then((app) => (bring(app, JSON.stringify(player.export)), app))],
    ['link', async () => openApp().then((app) => (follow(app, player.link), app))],
  ])('has every figure, game and setting from its %s', async (_, arrive) => {
    const app = await arrive();
    expect([figures(app), app.notices(), app.state().settings.theme]).toEqual([player.figures, [], 'dark']);
  });

  test('can undo the import for a week from now, and the reset', async () => {
    const app = await open(Date.UTC(2027, 5, 1));
    expect(canUndoImport(app.state())).toBe(true);
    app.world.now = Date.UTC(2027, 5, 9);
    expect(canUndoImport((await app.reload()).state())).toBe(false);
    [undoImport, bringBackProgress].forEach((step) => step(app));
    expect(app.stats().wins).toBe(player.figures.stats.wins - 1 + 2);
  });

  test('gets the moves made on the phone, and the phone keeps them', async () => {
    const [laptop, phone] = [await open(), await openApp()];
    follow(laptop, player.playedOn.link);
    [player.playedOn.link, player.link].forEach((link) => follow(phone, link));
    for (const app of [laptop, phone]) expect(formatPosition(app.position())).toBe(player.playedOn.position);
  });

  test('keeps a restart made since, with no warning, when the old export is merged', async () => {
    const app = await open();
    [restart, turnStock].forEach((act) => act(app));
    const { progress, today } = app.state();
    const file = parseFile(JSON.stringify(player.export), progress).value;
    importProgress(app, file, 'merge');
    expect([droppedBy(file, progress, today).copies, app.position().moves]).toEqual([[], 1]);
  });

  test('has the deal that was given up known as such, and a lost one not revived by an old export', async () => {
    const first = await open();
    const { storage } = first.world;
    storage.remove(storage.keys().find((key) => key.endsWith(`attempt:${player.lost}`)));
    const app = await first.reload();
    bring(app, JSON.stringify(player.earlierExport));
    const { attempt } = app.state().progress;
    expect([
      attempt[player.lost],
      Object.values(attempt).filter(isUnfinished).filter(isGivenUp),
    ]).toMatchObject([undefined, [{ id: player.givenUp }]]);
  });
});

describe('damage in an earlier release’s records', () => {
  test.each([
    [1, OLD_STATS, (stats) => (Object.assign(stats, { played: 5000 }).recent[1].ms = -1)],
    [
      2,
      RESULTS,
      (results) => {
        Object.values(results.recent)[1].ms = -1;
        Object.values(results.totals)[0].played = 4997;
      },
    ],
  ])('in one recent game of version %i costs that line alone', async (version, key, damage) => {
    const storage = stored(version);
    edit(storage, key, damage);
    const damaged = storage.get(key);
    const app = await openApp('?game=relaxed', { storage });
    expect([app.stats().played, app.stats().wins, recent(app).length]).toEqual([5000, 2, 2]);
    expect(told(app)).toEqual([expect.stringContaining('A saved record was damaged')]);
    app.state().notices[0].action();
    expect(Object.values(JSON.parse(app.world.downloads[0]))).toEqual([damaged]);
    expect((await app.reload()).notices()).toEqual([]);
  });

  test.each([
    ['cut short', (text) => text.slice(0, 80)],
    ['null', () => 'null'],
    ['of an unknown version', (text) => text.replace(/"version":\d/, '"version":9')],
    ['an illegal game', (text) => text.replace('turn turn', 'Kc turn')],
    ['past its last move', (text) => text.replace('"cursor":2', '"cursor":99')],
    ['a deck with a card twice', (text) => text.replace(/"(deck|start)":"(..)../, '"$1":"$2$2')],
  ])('a game that is %s is set aside, and all else loads', async (_, damage) => {
    for (const [version, key] of [
      [1, OLD_GAME],
      [2, 'pyramid-solitaire:2:0:attempt:76ketw3ikx'],
    ]) {
      const storage = stored(version);
      const damaged = damage(storage.get(key));
      storage.set(key, damaged);
      const app = await openApp('?game=relaxed', { storage });
      expect([told(app), app.stats().wins]).toEqual([[expect.stringContaining('A saved record')], 2]);
      expect(Object.values(app.storage.shelf.damagedTexts())).toEqual([damaged]);
      expect((await app.reload()).notices()).toEqual([]);
    }
  });

  test('in many records gives one notice with their number', async () => {
    const storage = stored(2);
    for (let record = 0; record < 40; record++) storage.set(`pyramid-solitaire:2:0:attempt:x${record}`, '{');
    const app = await openApp('?game=relaxed', { storage });
    expect([told(app), app.position().moves]).toEqual([[expect.stringContaining('40 saved records')], 2]);
  });
});
