import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { parseLink } from '../../src/notation/link';
import { PLAYER_RANKS, STARS_FOR, standingAt, totalStars } from '../../src/progress/playerRank';
import { NO_PROGRESS, mergeProgress, progressOf, recordsOf, typeOfRecord } from '../../src/progress/progress';
import { dayWon } from '../../src/progress/records/days';
import { RECORD_TYPES } from '../../src/progress/records/types';
import { totalOf } from '../../src/progress/stats';
import { parseFile } from '../../src/progress/transfer/file';
import { noteAid, noteDeal, noteWatched } from '../../src/store/coach/facts';
import { openLink } from '../../src/store/game/links';
import { restart } from '../../src/store/game/moves';
import { bringBackProgress, resetProgress } from '../../src/store/saving/replace';
import { memoryStorage, openApp, win } from '../support/app';
import { TRAP } from '../support/coached';
import { bring, editOld, exported, fixture, send } from '../support/transfer';

const total = (app) => totalStars(app.state().progress);
const findPar = (app) => noteDeal(app, app.attempt().id, { par: { moves: 999, proved: true } });

const GAMES = ['?deal=7', '?game=unlimited&rules=redeals:2,stock:open,cover:yes&deal=7', '?today=easy'];
const CHALLENGES = ['?journey=1', '?today=puzzle', '?puzzle=gentle-1', '?game=relaxed&deal=7&goal=moves:200'];

test('each rank begins at its number of stars, and each step is longer than the last', () => {
  expect([0, 5, 6, 3599, 3600, 1e6].map(standingAt)).toMatchObject([
    { rank: null, next: 'waterCarrier' },
    { rank: null, next: 'waterCarrier' },
    { rank: 'waterCarrier', next: 'farmer' },
    { rank: 'vizier', next: 'pharaoh' },
    { rank: 'pharaoh', next: null },
    { rank: 'pharaoh', next: null },
  ]);
  const steps = PLAYER_RANKS.map((rank, at) => STARS_FOR[rank] - (STARS_FOR[PLAYER_RANKS[at - 1]] ?? 0));
  expect([steps.length, steps]).toEqual([10, [...steps].sort((a, b) => a - b)]);
});

describe('the total', () => {
  /** After an aided win, an unaided one, its late third star, and another aided one. */
  async function totalsAt(query) {
    const app = await openApp(query);
    const tryAgain = (isAided) => (restart(app), isAided && noteAid(app), win(app));
    const plays = [
      () => (noteAid(app), win(app)),
      () => tryAgain(false),
      () => findPar(app),
      () => tryAgain(true),
    ];
    return plays.map((play) => (play(), total(app)));
  }

  test.each(GAMES)('takes each win of %s, once', async (query) => {
    expect(await totalsAt(query)).toEqual([1, 3, 4, 5]);
  });

  test.each(CHALLENGES)('takes the best try at %s', async (query) => {
    // Some come with their par, and so have the third star at once.
    expect(await totalsAt(query)).toEqual([1, expect.toBeOneOf([2, 3]), 3, 3]);
  });

  test('takes a date’s goal and puzzle, and its deals only with their results', () => {
    const days = ['goal', 'puzzle', 'relaxed', 'giza'].map((thing) => dayWon(thing, '2026-12-24', 2));
    expect(totalStars(mergeProgress(NO_PROGRESS, ...days, dayWon('goal', '2025-01-31', 3)))).toBe(7);
  });

  test('takes nothing from watched cards or from a position', async () => {
    const [watched, position] = [await openApp('?deal=7'), await openApp(TRAP)];
    noteWatched(watched, watched.position());
    for (const app of [watched, position]) win(app);
    expect([watched, position].map((app) => [!!app.attempt().win, total(app)])).toEqual([
      [true, 0],
      [true, 0],
    ]);
  });

  test('keeps a win whose cards are watched afterwards', async () => {
    const app = await openApp('?deal=7');
    win(app);
    noteWatched(app, app.attempt().history.start.position);
    expect(total(await app.reload())).toBe(2);
  });

  test('rests on no record that a limit can drop', async () => {
    const app = await openApp();
    for (const query of [...GAMES, ...CHALLENGES]) {
      await openLink(app, parseLink(query));
      win(app);
    }
    const kept = [...recordsOf(app.state().progress)].filter(([name]) => !typeOfRecord(name).type.limit);
    expect(total(app)).toBeGreaterThanOrEqual(14);
    expect(totalStars(progressOf(kept))).toBe(total(app));
  });

  test('goes with a reset, and comes back with the progress', async () => {
    const app = await openApp('?journey=1');
    win(app);
    const stars = total(app);
    expect([resetProgress, bringBackProgress].map((act) => (act(app), total(app)))).toEqual([0, stars]);
  });

  test.each(['a', 'b', 'c'])(
    'never falls on three devices, and ends as a plain count does: seed %s',
    async (seed) => {
      const random = seedrandom(seed);
      const oneOf = (items) => items[Math.floor(random() * items.length)];
      const apps = [await openApp(), await openApp(), await openApp()];
      const earned = new Map();
      const note = (app, query, stars) => {
        const key = GAMES.includes(query) ? app.attempt().id : query;
        earned.set(key, Math.max(stars, earned.get(key) ?? 0));
      };
      async function play(app) {
        const query = oneOf([...GAMES, ...CHALLENGES, '?journey=2', '?journey=3']);
        await openLink(app, parseLink(query));
        if (app.attempt().win) restart(app);
        const stars = oneOf([1, 1, 3]);
        if (stars === 1) noteAid(app);
        win(app);
        // Another device may hear of the win before its third star.
        if (random() < 0.5) send(app, oneOf(apps), 900);
        findPar(app);
        note(app, query, stars);
      }
      const acts = [
        play,
        play,
        (app) => send(oneOf(apps), app, 500 + Math.floor(random() * 900)),
        (app) => bring(app, exported(oneOf(apps))),
        async (app) => (apps[apps.indexOf(app)] = await app.reload()),
      ];
      const sum = () => [...earned.values()].reduce((a, b) => a + b, 0);
      for (let step = 0; step < 50; step++) {
        const before = apps.map(total);
        await oneOf(acts)(oneOf(apps));
        apps.forEach((app, at) => {
          expect(total(app)).toBeGreaterThanOrEqual(before[at]);
          expect(total(app)).toBeLessThanOrEqual(sum());
        });
      }
      for (const at of [0, 1, 2, 0]) bring(apps[(at + 1) % 3], exported(apps[at]));
      expect(apps.map(total)).toEqual([sum(), sum(), sum()]);
    },
  );
});

describe('a player of an earlier release', () => {
  const [second, third] = [2, 3].map((version) => JSON.parse(fixture(`veteran-v${version}.json`)));
  const open = (entries) => openApp('', { storage: memoryStorage(entries), now: Date.UTC(2026, 11, 26) });

  test.each([
    // Two wins, of which one was a daily.
    ['version 1', JSON.parse(fixture('storage-v1.json')), 2],
    ['version 2', JSON.parse(fixture('storage-v2.json')), 2],
    // With a puzzle, and then with a stage.
    ['version 2, with wins summed', second.storage, second.figures.stars + 1],
    ['version 3', third.storage, third.figures.stats.stars + 3],
  ])('starts with the stars stored by %s', async (_, entries, stars) => {
    const app = await open(entries);
    expect([total(app), total(await app.reload())]).toEqual([stars, stars]);
  });

  test('has a star for each win of version 1, also for those that it no longer listed', async () => {
    const storage = memoryStorage(JSON.parse(fixture('storage-v1.json')));
    editOld(storage, 'pyramid-solitaire:stats:relaxed', (stats) =>
      Object.assign(stats, { played: 300, wins: 120 }),
    );
    expect(standingAt(total(await openApp('', { storage })))).toMatchObject({
      stars: 120,
      rank: 'stonemason',
    });
  });

  test('loses no star as exports from before and after the summing come in any order, piece by piece', () => {
    const texts = [second, third].flatMap((player) =>
      [player.earlierExport, player.export].map((file) => JSON.stringify(file)),
    );
    const files = [fixture('export-v1.json'), fixture('export-v2.json'), ...texts].map(
      (text) => parseFile(text, NO_PROGRESS).value,
    );
    const pieces = files.flatMap((file) =>
      Object.entries(RECORD_TYPES).flatMap(([name, type]) =>
        Object.entries(file[name]).flatMap(([key, record]) =>
          type.pieces(record, key).map(({ value }) => ({ [name]: { [key]: value } })),
        ),
      ),
    );
    const whole = totalStars(mergeProgress(NO_PROGRESS, ...files));
    for (let seed = 0; seed < 30; seed++) {
      const random = seedrandom(`${seed}`);
      const left = [...pieces];
      let progress = NO_PROGRESS;
      while (left.length > 0) {
        const before = totalStars(progress);
        progress = mergeProgress(progress, ...left.splice(Math.floor(random() * left.length), 1));
        expect(totalStars(progress)).toBeGreaterThanOrEqual(Math.max(before, totalOf(progress, 'wins')));
      }
      expect(totalStars(progress)).toBe(whole);
    }
  });
});
