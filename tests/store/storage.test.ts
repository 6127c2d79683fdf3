import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { MAX_MOVES } from '../../src/progress/savedAttempt';
import { isDone } from '../../src/progress/today';
import { parseFile } from '../../src/progress/transfer/file';
import { turnStock, undo } from '../../src/store/game/moves';
import { chooseGame, continueAttempt, newDeal } from '../../src/store/game/open';
import { tick } from '../../src/store/page/events';
import { bringBackProgress, resetProgress } from '../../src/store/saving/replace';
import { save } from '../../src/store/saving/saving';
import { SAVED_SELDOM, memoryStorage, openApp, win } from '../support/app';
import { told } from '../support/notices';
import { deckWith } from '../support/positions';
import { bring, counts, exported, fixture, withWins } from '../support/transfer';

const keyOf = (app, part) => app.world.storage.keys().find((key) => key.includes(part));

function rewrite(app, part, change) {
  const key = keyOf(app, part);
  const text = change(app.world.storage.get(key));
  app.world.storage.set(key, text);
  return text;
}

test.each([
  ['a way of playing', { source: { kind: 'weekly', week: 3 } }],
  ['a game', { game: 'sphinx' }],
  ['a house rule', { game: 'relaxed/jokers:yes' }],
  ['a goal', { goal: { kind: 'time', target: 90 } }],
  [
    'a linked goal',
    { source: { kind: 'challenge', cards: { kind: 'deal', deal: 1 }, goal: { kind: 'time' } } },
  ],
  ['a strength', { source: { kind: 'practice', strength: 'wicked', number: 1 } }],
])('an attempt in %s of a later release is left as it is, and its file is called newer', async (_, later) => {
  const app = await withWins(0);
  const { storage } = app.world;
  const key = keyOf(app, `attempt:${app.attempt().id}`);
  const attempt = { ...JSON.parse(storage.get(key)), id: 'later', ...later };
  storage.set(key.replace(app.attempt().id, 'later'), JSON.stringify(attempt));
  const again = await app.reload();
  turnStock(again);
  expect([again.notices(), JSON.parse(storage.get(keyOf(app, 'later')))]).toEqual([[], attempt]);
  const file = JSON.stringify({ ...JSON.parse(exported(app)), records: { 'attempt:later': attempt } });
  expect(parseFile(file, app.state().progress).error.code).toBe('newer');
});

describe('damage', () => {
  test.each([
    ['cut short', (text) => text.slice(0, 80)],
    ['null', () => 'null'],
    ['an illegal game', (text) => text.replace('"turn"', '"Kc+Kd"')],
    ['past its last move', (text) => text.replace('"cursor":1', '"cursor":99')],
    ['a deck with a card twice', (text) => text.replace(/"boards":\["(..)../, '"boards":["$1$1')],
  ])('a game that is %s is set aside, and all else loads', async (_, damage) => {
    const first = await withWins(2);
    const damaged = rewrite(first, `attempt:${first.attempt().id}`, damage);
    const app = await first.reload();
    expect([app.notices(), app.stats().wins]).toEqual([['damaged'], 2]);
    expect(Object.values(app.storage.shelf.damagedTexts())).toEqual([damaged]);
    expect((await app.reload()).notices()).toEqual([]);
  });

  test.each([
    ['one result is garbled', (text) => text.replace(' ', ' !')],
    ['the record is cut short', (text) => text.slice(0, text.lastIndexOf(' ') + 4)],
  ])('where %s, the other results are kept, and a game that is kept mends its own', async (_, damage) => {
    for (const gamesKept of [true, false]) {
      const first = await withWins(3);
      const { storage } = first.world;
      rewrite(first, ':results:', damage);
      if (!gamesKept) storage.keys().forEach((key) => key.includes(':attempt:') && storage.remove(key));
      const app = await first.reload();
      expect([app.notices(), app.stats().played]).toEqual([['damaged'], gamesKept ? 4 : 3]);
    }
  });

  test.each([(storage, key) => storage.set(key, '{'), (storage, key) => storage.remove(key)])(
    'to the head loses nothing (%#)',
    async (damage) => {
      const app = await withWins(1);
      resetProgress(app);
      win(app);
      bring(app, fixture('export-v1.json'));
      damage(app.world.storage, 'pyramid-solitaire:3:head');
      const again = await app.tab('?game=relaxed');
      expect(again.stats().wins).toBe(3);
      bringBackProgress(again);
      expect(again.stats().wins).toBe(4);
    },
  );
});

test('a record of an unknown type is kept and exported untouched, from storage and from a file', async () => {
  const first = await withWins(1);
  const [medal, crown] = [{ list: [1, { deep: null }] }, 'gold'];
  first.world.storage.set('pyramid-solitaire:3:0:medal:a:1', JSON.stringify(medal));
  const app = await first.reload();
  bring(app, JSON.stringify({ app: 'pyramid-solitaire', version: 3, records: { constructor: crown } }));
  const again = await app.reload();
  expect(JSON.parse(exported(again)).records).toMatchObject({ 'medal:a:1': medal, constructor: crown });
  expect([again.notices(), counts(again)]).toEqual([[], { played: 2, wins: 1, unfinished: 1 }]);
});

test('a daily’s win whose save is cut short at any write counts wholly or not at all', async () => {
  const found = new Set();
  for (let room = 0; room < 6; room++) {
    const app = await openApp('?daily=2026-12-25', SAVED_SELDOM);
    turnStock(app);
    save(app);
    win(app);
    let writes = 0;
    app.world.storage.refuses = () => writes++ >= room;
    save(app);
    app.world.storage.refuses = () => false;
    const again = await app.reload();
    const { progress } = again.state();
    const { id, win: won } = again.attempt();
    const counted = [again.stats().wins, again.stats().fewestMoves, won, isDone(progress, '2026-12-25')];
    found.add([...counted, progress.recent[id].status === 'won'].map(Boolean).join());
  }
  expect([...found]).toEqual([false, true].map((all) => Array(5).fill(all).join()));
});

test('a daily whose result was stored, and nothing after it, has its day', async () => {
  const app = await openApp('?daily=2026-12-25');
  turnStock(app);
  app.world.storage.refuses = (key) => !key.includes(':results:');
  win(app);
  app.world.storage.refuses = () => false;
  const again = await app.reload();
  expect([again.stats().wins, isDone(again.state().progress, '2026-12-25')]).toEqual([1, true]);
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
    const { id } = app.attempt();
    chooseGame(app, GAMES.cheops);
    continueAttempt(app, id);
    expect([app.stats().wins, app.attempt().win.counted, told(app)]).toEqual([1, true, []]);
  },
);

test('a game at the limit of moves loads and undoes, and says why it takes no more', async () => {
  const app = await openApp(`?game=unlimited&deck=${deckWith({ 27: 'Kd' }).join('')}`);
  turnStock(app);
  const moves = Array.from({ length: MAX_MOVES }, (_, move) => (move % 25 === 24 ? 'redeal' : 'turn')).join(
    ' ',
  );
  rewrite(app, `attempt:${app.attempt().id}`, (text) =>
    text.replace('"turn","cursor":1', `"${moves}","cursor":${MAX_MOVES}`),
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
  expect([early.position(), Object.keys(early.state().progress.attempt)]).toEqual([
    app.position(),
    [app.attempt().id],
  ]);
  turnStock(early);
  paints.splice(0).forEach((work) => work());
  expect(counts(await early.reload())).toEqual({ played: 3, wins: 1, unfinished: 2 });
});
