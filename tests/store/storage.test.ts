import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { MAX_BACKUP_BYTES, formatBackup, parseBackup, summarise } from '../../src/progress/backup';
import { checkRecords } from '../../src/store/createApp';
import { bringBack, newDeal, switchGame } from '../../src/store/open';
import { redo, turnStock, undo } from '../../src/store/play';
import { importProgress, resetProgress } from '../../src/store/replace';
import { changeSettings } from '../../src/store/settings';
import { catchUp, setVisible } from '../../src/store/tabs';
import { memoryStorage, openApp, win } from '../support/app';
import { deckWith } from '../support/positions';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const stored = () => memoryStorage(JSON.parse(fixture('storage-v1.json')));
const GAME = 'pyramid-solitaire:game:relaxed';
const STATS = 'pyramid-solitaire:stats:relaxed';

describe('version 1', () => {
  async function expectWhole(app) {
    checkRecords(app);
    switchGame(app, 'relaxed');
    expect(app.state().stats).toMatchObject({
      played: 3,
      wins: 2,
      streak: 2,
      daysWon: { '2026-12': 1 << 23 },
    });
    expect([app.position().moves, app.state().seat.attempt.ms, app.state().settings.table]).toEqual([
      2,
      4000,
      'dune',
    ]);
    redo(app);
    expect(app.position().moves).toBe(3);
    switchGame(app, 'cheops');
    bringBack(app);
    expect([app.position().moves, app.notices()]).toEqual([1, []]);
  }

  test('opens whole from storage', async () => {
    const app = await openApp('', { storage: stored() });
    checkRecords(app);
    expect(app.notices()).toEqual([]);
    await expectWhole(app);
  });

  test.each([
    ['as it was exported', (text) => text],
    [
      'with a BOM, CRLF and new indentation',
      (text) => `\ufeff${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}`,
    ],
  ])('imports whole %s', async (_, change) => {
    const app = await openApp();
    const progress = parseBackup(change(fixture('export-v1.json'))).value;
    expect(summarise(progress)).toEqual({ played: 4, wins: 2, underWay: 1 });
    importProgress(app, progress);
    await expectWhole(await app.reload());
  });

  test('exports all that it stores', async () => {
    const app = await openApp('', { storage: stored() });
    expect(JSON.parse(formatBackup(app.records.read))).toEqual(JSON.parse(fixture('export-v1.json')));
  });
});

test.each([
  ['not ours', () => '{"name":"other"}', 'not a progress file'],
  ['not JSON', () => '<html>', 'not a progress file'],
  ['empty', () => '', 'empty'],
  ['cut short', (text) => text.slice(0, 900), 'cut short'],
  ['too large', (text) => text + ' '.repeat(MAX_BACKUP_BYTES), '5 MB'],
  ['from a newer release', (text) => text.replace('"version": 1', '"version": 2'), 'newer release'],
  [
    'an illegal game',
    (text) => text.replace('turn turn turn', 'turn redeal turn'),
    'the saved game of Relaxed Pyramid cannot be read',
  ],
  ['holding a strange record', (text) => text.replace('"last"', '"first"'), '"first" is not a record'],
])('an import that is %s is refused with the cause', (_, change, cause) => {
  expect(parseBackup(change(fixture('export-v1.json'))).error).toContain(cause);
});

describe('a bad record', () => {
  test.each([
    ['cut short', (text) => text.slice(0, 80)],
    ['null', () => 'null'],
    ['an illegal game', (text) => text.replace('turn turn', 'Kc turn')],
    ['past its last move', (text) => text.replace('"cursor":2', '"cursor":99')],
    ['a deck with a card twice', (text) => text.replace(/"deck":"(..)../, '"deck":"$1$1')],
  ])('that is %s is set aside, and all else loads', async (_, damage) => {
    const storage = stored();
    const damaged = damage(storage.get(GAME));
    storage.set(GAME, damaged);
    const app = await openApp('?game=relaxed', { storage });
    expect(app.notices()).toEqual([expect.stringContaining('set aside: the saved game of Relaxed Pyramid')]);
    turnStock(app);
    expect([storage.get('pyramid-solitaire:aside:game:relaxed:1'), app.state().stats.wins]).toEqual([
      damaged,
      2,
    ]);
    expect((await app.reload()).notices()).toEqual([]);
  });

  test('from a newer release stays where it is, and play is saved beside it', async () => {
    const storage = stored();
    storage.set(STATS, '{"version":2,"data":"new"}');
    const app = await openApp('?game=relaxed', { storage });
    expect(app.notices()).toEqual([expect.stringContaining('newer release')]);
    win(app);
    expect([storage.get(STATS), (await app.reload()).state().stats.wins]).toEqual([
      '{"version":2,"data":"new"}',
      1,
    ]);
  });
});

test.each([['set'], ['get', 'set', 'remove']])(
  'storage that fails to %s gives one notice and a whole game',
  async (...failing) => {
    const storage = memoryStorage();
    for (const method of failing) {
      storage[method] = () => {
        throw new Error('Refused');
      };
    }
    const app = await openApp('?deal=7', { storage });
    expect(app.notices()).toEqual([expect.stringContaining('not being saved')]);
    win(app);
    switchGame(app, 'cheops');
    switchGame(app, 'relaxed');
    expect([app.state().stats.wins, app.state().seat.attempt.entry.result, app.notices()]).toEqual([
      1,
      'won',
      [],
    ]);
  },
);

describe('two tabs', () => {
  test('that both win the same attempt count it once', async () => {
    const a = await openApp('?deal=7');
    const b = await openApp('', a.world);
    win(a);
    win(b);
    expect(b.state().stats).toMatchObject({ played: 1, wins: 1 });
  });

  test('with different deals lose no result, even when one write buries the other', async () => {
    const a = await openApp('?deal=7');
    const b = await openApp('?game=relaxed&daily=2026-12-25', a.world);
    win(a);
    a.world.storage.remove(STATS);
    win(b);
    catchUp(a);
    catchUp(b);
    expect([a, b].map((tab) => tab.state().stats)).toMatchObject([
      { played: 2, wins: 2 },
      { played: 2, wins: 2 },
    ]);
  });

  test('an idle one overwrites nothing when it is hidden or reloaded, and follows when it wakes', async () => {
    const idle = await openApp('?deal=7');
    turnStock(idle);
    const busy = await openApp('', idle.world);
    newDeal(busy);
    turnStock(busy);
    turnStock(busy);
    setVisible(idle, false);
    expect((await idle.reload()).position()).toEqual(busy.position());
    setVisible(idle, true);
    expect([idle.position(), idle.world.query]).toEqual([busy.position(), busy.world.query]);
  });

  test('a reset in one reaches the other, and keeps the settings', async () => {
    const a = await openApp('?deal=7');
    changeSettings(a, { calm: true });
    win(a);
    resetProgress(await openApp('?game=cheops', a.world));
    catchUp(a);
    expect([a.state().stats.played, a.position().moves, a.state().settings.calm]).toEqual([0, 0, true]);
  });
});

test('a game of 10,000 moves saves, loads and undoes', async () => {
  const app = await openApp(`?game=unlimited&deck=${deckWith({ 27: 'Kd' }).join('')}`);
  for (let move = 0; move < 10_000; move++) turnStock(app);
  const again = await app.reload();
  expect(again.position()).toEqual(app.position());
  undo(again);
  expect(again.position().moves).toBe(9_999);
});
