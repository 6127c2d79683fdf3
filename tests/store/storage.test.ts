import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { MAX_BACKUP_BYTES, formatBackup, parseBackup, summarise } from '../../src/progress/backup';
import { starsOn } from '../../src/progress/calendar';
import { NO_PROGRESS } from '../../src/progress/progress';
import { MAX_MOVES } from '../../src/progress/savedAttempt';
import { openSource } from '../../src/store/game/links';
import { chooseGame, goBackToLeft, newDeal } from '../../src/store/game/open';
import { redo, turnStock, undo } from '../../src/store/game/moves';
import {
  UNDO_STEPS,
  forgetReplaced,
  importProgress,
  isOutOfSteps,
  resetProgress,
  undoReplace,
} from '../../src/store/saving/replace';
import { changeSettings } from '../../src/store/page/settings';
import { catchUp, tick } from '../../src/store/page/tabs';
import { readBackup } from '../../src/ui/stats/readBackup';
import { memoryStorage, openApp, win } from '../support/app';
import { manyGames } from '../support/manyGames';
import { deckWith } from '../support/positions';
import { told } from '../support/notices';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const stored = (version = 1) => memoryStorage(JSON.parse(fixture(`storage-v${version}.json`)));
const exported = (app) => formatBackup(app.state().progress);
const bring = (app, text, how) => importProgress(app, parseBackup(text, app.state().progress).value, how);
const OLD_GAME = 'pyramid-solitaire:game:relaxed';
const OLD_STATS = 'pyramid-solitaire:stats:relaxed';
const RESULTS = 'pyramid-solitaire:2:0:results:relaxed';

function edit(storage, key, change) {
  const record = JSON.parse(storage.get(key));
  change(record.data);
  storage.set(key, JSON.stringify(record));
}

async function withWins(wins) {
  const app = await openApp();
  for (let game = 0; game < wins; game++) {
    win(app);
    newDeal(app);
  }
  turnStock(app);
  return app;
}

describe.each([1, 2])('version %i', (version) => {
  function expectWhole(app) {
    expect([app.attempt().game.id, told(app)]).toEqual(['cheops', []]);
    goBackToLeft(app);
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
    expect([starsOn(stats.days, '2026-12-24'), stats.recent.map(({ status }) => status)]).toEqual([
      1,
      ['playing', 'won', 'won'],
    ]);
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
    const file = (await readBackup(new Blob([save(fixture(`export-v${version}.json`))]), NO_PROGRESS)).value;
    expect(summarise(file)).toEqual({ played: 4, wins: 2, unfinished: 2 });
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

  test('in a tab still open destroys nothing, and what is won there is taken in once', async () => {
    const storage = stored();
    edit(storage, OLD_STATS, (stats) => Object.assign(stats, { played: 5000, wins: 3000 }));
    const app = await openApp('?deal=8', { storage });
    await openSource(app, GAMES.relaxed, { kind: 'daily', date: '2026-12-25' });
    win(app);
    edit(storage, OLD_STATS, (stats) => {
      stats.recent.unshift({ ...stats.recent[1], id: 'later' });
      Object.assign(stats, { played: 5001, wins: 3001, streak: 3 });
    });
    catchUp(app);
    await expect.poll(() => app.stats()).toMatchObject({ played: 5002, wins: 3002, streak: 4 });
    for (const key of Object.keys(JSON.parse(fixture('storage-v1.json')))) storage.remove(key);
    expect((await app.reload()).stats()).toEqual(app.stats());
  });

  test('gives back the streak that its last new deal ended', async () => {
    const storage = stored();
    edit(storage, 'pyramid-solitaire:game:cheops', (game) => (game.takeBack.streak = 4));
    const app = await openApp('', { storage });
    expect(app.stats().streak).toBe(0);
    goBackToLeft(app);
    expect(app.stats().streak).toBe(4);
  });

  test('updated in a tab, shows what that tab showed', async () => {
    const address = () => ({ query: '', attempt: null, oldQuery: '?game=relaxed&deal=7' });
    const app = await openApp('', { storage: stored(), address });
    expect([app.attempt().game.id, app.position().moves]).toEqual(['relaxed', 2]);
  });

  test('does not come back after a reset', async () => {
    const app = await openApp('?game=relaxed', { storage: stored() });
    resetProgress(app);
    expect((await app.reload()).stats().played).toBe(0);
  });
});

describe('an import', () => {
  test('that merges adds two devices up, however often and in whichever direction', async () => {
    const [phone, desk] = [await withWins(2), await withWins(1)];
    desk.store.setState(({ progress }) => ({
      progress: { ...progress, results: { ...progress.results, strict: manyGames('strict', 500) } },
    }));
    changeSettings(desk, { leftHanded: true });
    changeSettings(phone, { leftHanded: false });
    for (const [to, from] of [
      [phone, desk],
      [desk, phone],
      [phone, desk],
    ])
      bring(to, exported(from), 'merge');
    for (const app of [phone, desk])
      expect(summarise(app.state().progress)).toEqual({ played: 505, wins: 378, unfinished: 2 });
    expect(phone.state().settings.leftHanded).toBe(false);
  });

  test.each([true, false])(
    'is kept, with the game of another tab that moves (told first: %s)',
    async (told) => {
      const other = await withWins(0);
      const app = await other.tab('?game=strict');
      bring(app, fixture('export-v1.json'), 'replace');
      expect(app.attempt().source).toEqual({ kind: 'deal', deal: 1005580 });
      if (told) catchUp(other);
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
    expect(bring(app, fixture('export-v1.json'), 'replace')).toBe(false);
    expect([storage.map, app.state().progress]).toEqual(before);
  });

  test.each([
    ['an import', (app) => bring(app, fixture('export-v1.json'), 'replace')],
    ['a merge', (app) => bring(app, fixture('export-v1.json'), 'merge')],
    ['a reset', resetProgress],
  ])('%s can be undone after a reload, and the games played since are kept', async (_, replace) => {
    const app = await withWins(2);
    replace(app);
    await openSource(app, GAMES.relaxed, { kind: 'daily', date: '2026-12-25' });
    win(app);
    const again = await app.reload();
    expect(undoReplace(again)).toBe(true);
    const last = await again.reload();
    expect([summarise(last.state().progress), last.stats().streak, last.state().replaced]).toEqual([
      { played: 4, wins: 3, unfinished: 1 },
      3,
      null,
    ]);
  });

  const STEPS = {
    replace: (app) => bring(app, fixture('export-v1.json'), 'replace'),
    merge: (app) => bring(app, fixture('export-v1.json'), 'merge'),
    reset: resetProgress,
  };
  const wins = (app) => summarise(app.state().progress).wins;
  const sets = (app) => new Set(app.world.storage.keys().flatMap((key) => /:2:(\w+):/.exec(key)?.[1] ?? []));

  test.each([
    ['replace', 'merge'],
    ['reset', 'reset'],
    ['merge', 'reset'],
  ])('%s and then %s are undone in turn, and the wins after each are kept', async (...steps) => {
    const app = await withWins(3);
    for (const step of steps) {
      STEPS[step](app);
      await openSource(app, GAMES.relaxed, { kind: 'daily', date: '2026-12-25' });
      win(app);
    }
    const again = await app.reload();
    expect([undoReplace(again), undoReplace(again), undoReplace(again)]).toEqual([true, true, false]);
    expect([summarise((await again.reload()).state().progress), sets(app).size]).toEqual([
      { played: 6, wins: 5, unfinished: 1 },
      1,
    ]);
  });

  test('past the limit of undo is refused until the old progress is deleted', async () => {
    const app = await withWins(1);
    for (let step = 0; step < UNDO_STEPS; step++) expect(STEPS.replace(app)).toBe(true);
    const before = new Map(app.world.storage.map);
    expect([resetProgress(app), isOutOfSteps(app), app.world.storage.map]).toEqual([false, true, before]);
    forgetReplaced(app);
    expect([sets(app).size, resetProgress(app)]).toEqual([1, true]);
  });

  test('past the limit of undo gives up a merge’s step, and no result', async () => {
    const app = await withWins(1);
    resetProgress(app);
    win(app);
    for (let step = 0; step < UNDO_STEPS + 2; step++) expect(STEPS.merge(app)).toBe(true);
    expect(sets(app).size).toBe(UNDO_STEPS + 1);
    while (undoReplace(app));
    expect(wins(app)).toBe(2);
  });

  test('that full storage refuses leaves the earlier step to be undone', async () => {
    const app = await withWins(1);
    resetProgress(app);
    app.world.storage.refuses = (key) => key.includes('results');
    expect([STEPS.replace(app), isOutOfSteps(app)]).toEqual([false, false]);
    app.world.storage.refuses = () => false;
    expect([undoReplace(app), wins(app)]).toEqual([true, 1]);
  });

  test('that merges leaves a game with a move on the table, and otherwise opens the file’s', async () => {
    const [busy, idle] = [await withWins(0), await openApp()];
    const position = busy.position();
    [busy, idle].forEach(STEPS.merge);
    expect([busy.position(), (await busy.tab()).position()]).toEqual([position, position]);
    expect(idle.attempt().source).toEqual({ kind: 'deal', deal: 1005580 });
  });

  test('a reset keeps the settings, reaches other tabs, and leaves nothing once its undo is given up', async () => {
    const app = await withWins(1);
    changeSettings(app, { calm: true });
    const other = await app.tab('?game=cheops');
    resetProgress(other);
    catchUp(app);
    expect([app.stats().played, app.state().settings.calm]).toEqual([0, true]);
    forgetReplaced(other);
    expect(app.world.storage.keys().filter((key) => key.includes('results'))).toEqual([]);
  });

  test.each([
    ['foreign', () => '{"name":"other"}'],
    ['foreign', () => '<html>'],
    ['empty', () => ''],
    ['cut-short', (text) => text.slice(0, 900)],
    ['too-large', (text) => text + ' '.repeat(MAX_BACKUP_BYTES)],
    ['newer', (text) => text.replace(/"version": ?\d/, '"version":3')],
    ['damaged', (text) => text.replace('turn turn turn', 'turn redeal turn')],
    ['damaged', (text) => text.replace('"settings"', '"first"')],
    ['damaged', (text) => text.replace(/"ms": ?95000/, '"ms":-1')],
    // The first move is illegal, so only a refusal before any replay can give this cause.
    ['too-many-moves', (text) => text.replace('turn turn turn', 'redeal' + ' turn'.repeat(900_000))],
  ])('is refused as %s', (code, change) => {
    for (const version of [1, 2])
      expect(parseBackup(change(fixture(`export-v${version}.json`)), NO_PROGRESS).error.code).toBe(code);
  });
});

describe('damage', () => {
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
    expect([app.stats().played, app.stats().wins, app.stats().recent.length]).toEqual([5000, 2, 2]);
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
      expect(Object.values(app.storage.damagedTexts())).toEqual([damaged]);
      expect((await app.reload()).notices()).toEqual([]);
    }
  });

  test('in many records gives one notice with their number', async () => {
    const storage = stored(2);
    for (let record = 0; record < 40; record++) storage.set(`pyramid-solitaire:2:0:attempt:x${record}`, '{');
    const app = await openApp('?game=relaxed', { storage });
    expect([told(app), app.position().moves]).toEqual([[expect.stringContaining('40 saved records')], 2]);
  });

  test.each([(storage, key) => storage.set(key, '{'), (storage, key) => storage.remove(key)])(
    'to the head loses nothing (%#)',
    async (damage) => {
      const app = await openApp();
      bring(app, fixture('export-v1.json'), 'replace');
      damage(app.world.storage, 'pyramid-solitaire:2:head');
      expect((await app.tab('?game=relaxed')).stats().wins).toBe(2);
    },
  );
});

test('a win while storage is full is saved when there is room, and marked until then', async () => {
  const app = await openApp('?deal=7');
  app.world.storage.refuses = () => true;
  win(app);
  newDeal(app);
  turnStock(app);
  expect(app.state().unsaved).toBe(true);
  app.world.storage.refuses = () => false;
  tick(app);
  expect([app.state().unsaved, (await app.reload()).stats().wins]).toEqual([false, 1]);
});

test.each([['set'], ['keys', 'get', 'set', 'remove']])(
  'storage that fails to %s gives one notice and a whole game',
  async (...failing) => {
    const storage = memoryStorage();
    for (const method of failing) {
      storage[method] = () => {
        throw new Error('Refused');
      };
    }
    const app = await openApp('?deal=7', { storage });
    expect(told(app)).toEqual([expect.stringContaining('not being saved')]);
    win(app);
    chooseGame(app, GAMES.cheops);
    chooseGame(app, GAMES.relaxed);
    expect([app.stats().wins, app.attempt().win.counted, told(app)]).toEqual([1, true, []]);
  },
);

test('a game at the limit of moves loads and undoes, and says why it takes no more', async () => {
  const app = await openApp(`?game=unlimited&deck=${deckWith({ 27: 'Kd' }).join('')}`);
  turnStock(app);
  const moves = Array.from({ length: MAX_MOVES }, (_, move) => (move % 25 === 24 ? 'redeal' : 'turn')).join(
    ' ',
  );
  edit(app.world.storage, `pyramid-solitaire:2:0:attempt:${app.attempt().id}`, ({ play }) =>
    Object.assign(play, { moves, cursor: MAX_MOVES }),
  );
  const again = await app.reload();
  turnStock(again);
  expect(told(again)).toEqual([expect.stringContaining('at most 20,000 moves')]);
  undo(again);
  expect(again.position().moves).toBe(MAX_MOVES - 1);
});

test('the page opens on the game last played before reading the others, and loses none of them', async () => {
  const app = await withWins(1);
  chooseGame(app, GAMES.cheops);
  turnStock(app);
  const paints = [];
  const early = await openApp('', { storage: app.world.storage, afterPaint: (work) => paints.push(work) });
  expect([early.position(), Object.keys(early.state().progress.attempts)]).toEqual([
    app.position(),
    [app.attempt().id],
  ]);
  turnStock(early);
  paints.pop()();
  expect(summarise((await early.reload()).state().progress)).toEqual({ played: 3, wins: 1, unfinished: 2 });
});
