/** One attempt on two devices. */
import { describe, expect, test } from 'vitest';
import { GAMES } from '../../src/engine/games';
import { addDays } from '../../src/notation/dates';
import { unfinished } from '../../src/progress/find';
import { KEPT } from '../../src/progress/records/attempts';
import { dayWon } from '../../src/progress/records/days';
import { parseFile } from '../../src/progress/transfer/file';
import { LINK_LIMITS, unpackProgress } from '../../src/progress/transfer/link';
import { droppedBy } from '../../src/progress/transfer/merging';
import { solve } from '../../src/solver/solve';
import { openSource } from '../../src/store/game/links';
import { makeMove, redo, restart, turnStock, undo } from '../../src/store/game/moves';
import { continueAttempt, newDeal } from '../../src/store/game/open';
import { importProgress, undoImport } from '../../src/store/saving/replace';
import { save } from '../../src/store/saving/saving';
import { addRecords } from '../../src/store/update';
import { describeDropped } from '../../src/ui/data/words';
import { NOON, SAVED_SELDOM, getStuck, openApp, win } from '../support/app';
import { manyGames } from '../support/manyGames';
import { told } from '../support/notices';
import { dealt } from '../support/positions';
import { bring, counts, exported, follow, linked, send, winGames } from '../support/transfer';
import { driveTwoDevices } from '../support/twoDevices';

const HOUR = 3_600_000;
const line = solve(dealt('relaxed', 7)).moves;
const playTo = (app, count) => line.slice(app.position().moves, count).forEach((move) => makeMove(app, move));
const times = (count, act) => Array.from({ length: count }, act);

/** Both at move 6. The phone's clock is behind. */
async function sentAtSix(query = '?deal=7') {
  const [laptop, phone] = [await openApp(query), await openApp('', { now: NOON - HOUR })];
  playTo(laptop, 6);
  send(laptop, phone);
  return { laptop, phone, id: laptop.attempt().id };
}

const arriving = (from, to) => unpackProgress(linked(from), to.state().progress).value;
const warningsOf = (file, app) => describeDropped(droppedBy(file, app.state().progress, '2026-12-25'));
const warnings = (from, to) => warningsOf(arriving(from, to), to);

function mergeBothWays(a, b) {
  const [fromA, fromB] = [a, b].map((app) => linked(app));
  follow(a, fromB);
  follow(b, fromA);
}

test('two devices that send the same games to and fro lose no move without a word', async () => {
  const { done } = await driveTwoDevices('sample', 300);
  expect(Math.min(done.playedOnBoth, done.oldLink, done.scan, done.reload)).toBeGreaterThan(0);
});

describe('a game won on the phone', () => {
  test.each([
    ['at once', () => {}],
    ['after another game', (phone) => (newDeal(phone), turnStock(phone))],
  ])('and sent back %s is won in the laptop’s first tab, and stays so', async (_, goOn) => {
    const { laptop, phone, id } = await sentAtSix();
    playTo(phone, line.length);
    const won = phone.attempt().win;
    goOn(phone);
    expect(warnings(phone, laptop)).toEqual([]);
    send(phone, await laptop.tab());
    save(laptop);
    for (const tab of [laptop, await laptop.reload()])
      expect([tab.attempt().id, tab.attempt().win, tab.position().moves]).toEqual([id, won, line.length]);
    undo(laptop);
    turnStock(laptop);
    newDeal(laptop);
    expect([laptop.stats(), laptop.state().progress.recent[id]]).toMatchObject([
      { wins: 1, streak: 1 },
      { status: 'won', moves: won.moves, score: won.score },
    ]);
  });

  test.each([
    ['deal', '?deal=7'],
    ['challenge', '?deal=7&goal=moves:99'],
  ])('leaves the table with a word, where only the end of a %s comes', async (_, query) => {
    const { laptop, phone, id } = await sentAtSix(query);
    playTo(phone, line.length);
    const bare = { ...arriving(phone, laptop), attempt: {} };
    expect(warningsOf(bare, laptop)).toEqual([
      expect.stringMatching(/7 has ended elsewhere.*\(6 moves\) will go/),
    ]);
    importProgress(await laptop.tab(), bare, 'merge');
    const reloaded = await laptop.reload();
    save(laptop);
    expect(told(laptop)).toEqual([expect.stringContaining('won elsewhere')]);
    for (const tab of [laptop, reloaded])
      expect([tab.attempt().id === id, counts(tab).unfinished]).toEqual([false, 0]);
    expect((await laptop.tab(query)).position().moves).toBe(0);
  });

  test('goes in a QR code beside the next game, whatever else there is to send', async () => {
    const { laptop, phone } = await sentAtSix();
    playTo(phone, line.length);
    [newDeal, turnStock].forEach((act) => act(phone));
    const stars = Object.fromEntries(times(100, (_, at) => [`journey-${at + 1}`, 3]));
    addRecords(phone, { stars, ...manyGames('strict', 600) });
    send(phone, laptop, LINK_LIMITS.code);
    expect([laptop.position().moves, counts(laptop)]).toEqual([
      line.length,
      { played: 2, wins: 1, unfinished: 1 },
    ]);
  });

  test.each([
    ['three more games', (phone) => times(3, () => (newDeal(phone), turnStock(phone)))],
    ['other sent games won', (phone) => times(3, () => (newDeal(phone), linked(phone), win(phone)))],
    [
      'a loss and a sent win',
      (phone) => [newDeal, getStuck, newDeal, linked, win].forEach((act) => act(phone)),
    ],
  ])('is won on the laptop by a QR code, after %s', async (_, goOn) => {
    const { laptop, phone, id } = await sentAtSix();
    playTo(phone, line.length);
    goOn(phone);
    for (let day = 0; day < 548; day++)
      addRecords(phone, dayWon('relaxed', addDays('2026-12-25', -day), 1 + (((day * day) % 101) % 3)));
    const stars = Object.fromEntries(
      times(100, (_, at) => [`journey-${at + 1}`, 1 + (((at * at) % 101) % 3)]),
    );
    addRecords(phone, { stars, ...manyGames('strict', 600) });
    send(phone, await laptop.tab(), LINK_LIMITS.code);
    save(laptop);
    const { wins, streak, longestStreak, fewestMoves } = phone.stats();
    expect(laptop.stats()).toMatchObject({ wins, streak, longestStreak, fewestMoves });
    expect(unfinished(laptop.state().progress).map((each) => each.id)).not.toContain(id);
  });

  test('does not crowd the game in play out of the smallest code', async () => {
    const { laptop, phone } = await sentAtSix();
    times(4, () => (linked(phone), win(phone), newDeal(phone)));
    times(12, () => turnStock(phone));
    send(phone, laptop, 500);
    expect(laptop.state().progress.attempt[phone.attempt().id].play.cursor).toBe(12);
  });

  test('joins no streak of the laptop’s that a loss ended, though that is in an older record', async () => {
    const [laptop, phone] = [await openApp(), await openApp('', { now: NOON + HOUR })];
    winGames(laptop, 3);
    [getStuck, newDeal].forEach((act) => act(phone));
    laptop.world.now = phone.world.now = NOON + 100 * 24 * HOUR;
    await openSource(laptop, GAMES.relaxed, { kind: 'deal', deal: 7 });
    playTo(laptop, 6);
    send(laptop, phone);
    continueAttempt(phone, laptop.attempt().id);
    playTo(phone, line.length);
    addRecords(phone, { stars: Object.fromEntries(times(400, (_, at) => [`journey-${at * at}`, 3])) });
    send(phone, laptop, LINK_LIMITS.code);
    expect(laptop.stats()).toMatchObject({ wins: 4, streak: 1, longestStreak: 3 });
  });

  test('long ago does not put all results since then before the journey', async () => {
    const [laptop, phone] = [await openApp(), await openApp('', { now: 1.2e12 })];
    [turnStock, linked, win].forEach((act) => act(phone));
    addRecords(phone, { stars: { 'journey-1': 3 }, ...manyGames('strict', 600) });
    send(phone, laptop, LINK_LIMITS.code);
    expect(laptop.state().progress.stars).toEqual({ 'journey-1': 3 });
  });

  test('as a daily, where only its result comes, is not begun again by a reload', async () => {
    const [laptop, phone] = [await openApp('?daily=2026-12-25'), await openApp()];
    turnStock(laptop);
    send(laptop, phone);
    win(phone);
    importProgress(await laptop.tab(), { ...arriving(phone, laptop), attempt: {} }, 'merge');
    laptop.world.now += 2400 * HOUR;
    const again = await laptop.reload();
    expect([counts(again), again.notices()]).toEqual([
      { played: 1, wins: 1, unfinished: 0 },
      ['ended-elsewhere'],
    ]);
  });

  test('as a challenge, is known to have ended from its moves alone', async () => {
    const { laptop, phone, id } = await sentAtSix('?deal=7&goal=moves:99');
    playTo(phone, line.length);
    importProgress(laptop, { ...arriving(phone, laptop), ended: {} }, 'merge');
    expect(laptop.state().progress.ended[id]).toEqual(phone.state().progress.ended[id]);
  });

  test('keeps its streak though the laptop gave it up later', async () => {
    const { laptop, phone } = await sentAtSix();
    playTo(phone, line.length);
    laptop.world.now += HOUR;
    newDeal(laptop);
    mergeBothWays(laptop, phone);
    expect([laptop.stats().streak, phone.stats().streak, counts(laptop).unfinished]).toEqual([1, 1, 0]);
  });

  test('replaces more moves made on the laptop, which is told so', async () => {
    const { laptop, phone } = await sentAtSix();
    playTo(phone, line.length);
    times(4, () => (restart(laptop), times(20, () => turnStock(laptop))));
    expect(warnings(phone, laptop)).toEqual([
      `Relaxed Pyramid · Deal 7 was played in two ways. The copy here (20 moves) will go, and the other (won in ${line.length} moves) stays.`,
    ]);
    mergeBothWays(laptop, phone);
    expect([laptop.position().moves, phone.position().moves]).toEqual([line.length, line.length]);
  });
});

describe('a game played on', () => {
  test('outranks any amount of undo, redo and restart on the other device', async () => {
    const { laptop, phone } = await sentAtSix();
    playTo(phone, 16);
    times(6, () => [undo, redo, restart, undo].forEach((act) => act(laptop)));
    expect([warnings(phone, laptop), warnings(laptop, phone)]).toEqual([[], []]);
    mergeBothWays(laptop, phone);
    expect([laptop.position().moves, phone.position().moves]).toEqual([16, 16]);
  });

  test('after a restart replaces the older copy without a warning, though it is shorter', async () => {
    const { laptop, phone } = await sentAtSix();
    restart(phone);
    playTo(phone, 2);
    expect([warnings(phone, laptop), warnings(laptop, phone)]).toEqual([[], []]);
    mergeBothWays(laptop, phone);
    expect([laptop.position().moves, phone.position().moves]).toEqual([2, 2]);
  });

  test('on both devices is back as it was here once the import is undone, unless a new move was made', async () => {
    const { laptop, phone, id } = await sentAtSix();
    playTo(phone, 20);
    restart(laptop);
    times(8, () => turnStock(laptop));
    send(phone, laptop);
    [undo, newDeal, undoImport].forEach((act) => act(laptop));
    expect((await laptop.reload()).state().progress.attempt[id].play.cursor).toBe(8);
  });

  test('is kept by a third device that heard first, by a clock ahead, that it was given up', async () => {
    const { laptop, phone, id } = await sentAtSix();
    playTo(phone, 16);
    laptop.world.now += HOUR;
    newDeal(laptop);
    const third = await openApp();
    importProgress(third, { ...arriving(laptop, third), attempt: {} }, 'merge');
    send(phone, third);
    expect(third.state().progress.attempt[id].play.cursor).toBe(16);
  });

  test('on three devices ends as the same copy in any order', async () => {
    const { laptop, phone, id } = await sentAtSix();
    const tablet = await openApp();
    send(laptop, tablet);
    playTo(phone, 16);
    times(3, () => (restart(laptop), playTo(laptop, 5)));
    restart(tablet);
    times(12, () => turnStock(tablet));
    const links = [phone, laptop, tablet].map((app) => linked(app));
    const kept = new Set();
    for (const order of ['012', '021', '102', '120', '201', '210']) {
      const app = await openApp();
      for (const at of order) follow(app, links[at]);
      kept.add(app.state().progress.attempt[id].play.moves);
    }
    expect(kept.size).toBe(1);
  });

  test('on both devices says on each which moves will go', async () => {
    const { laptop, phone } = await sentAtSix();
    playTo(phone, 16);
    restart(laptop);
    times(8, () => turnStock(laptop));
    expect([...warnings(phone, laptop), ...warnings(laptop, phone)]).toEqual([
      expect.stringContaining('The copy here (8 moves) will go, and the other (16 moves) stays.'),
      expect.stringContaining('The copy here (16 moves) stays, and the other (8 moves) will go.'),
    ]);
    mergeBothWays(laptop, phone);
    expect([laptop.position().moves, phone.position().moves]).toEqual([16, 16]);
  });
});

test('an old export brings back no game that has ended since, though its moves are no longer kept', async () => {
  const app = await openApp('', SAVED_SELDOM);
  const cards = { kind: 'deal', deal: 7 };
  const challenge = { kind: 'challenge', cards, goal: { kind: 'moves', target: 99 } };
  const games = [
    [cards, getStuck],
    [{ kind: 'deal', deal: 8 }, getStuck],
    [{ kind: 'daily', date: '2026-12-01' }, win],
    [challenge, win],
    [{ ...challenge, goal: { kind: 'moves', target: 3 } }, () => times(2, () => turnStock(app))],
  ];
  for (const [source] of games) {
    await openSource(app, GAMES.relaxed, source);
    turnStock(app);
    // Having ended the streak once, it leaves no second mark in its result.
    if (source.deal === 8) [newDeal, turnStock, win].forEach((act) => act(app));
  }
  const old = exported(app);
  for (const [source, end] of games) {
    await openSource(app, GAMES.relaxed, source);
    end(app);
  }
  for (let deal = 100; deal < 100 + KEPT.finished; deal++) {
    await openSource(app, GAMES.relaxed, { kind: 'deal', deal });
    getStuck(app);
  }
  save(app);
  expect(warningsOf(parseFile(old, app.state().progress).value, app)).toEqual([
    expect.stringMatching(/^5 unfinished games in it have since ended/),
  ]);
  bring(app, old);
  const other = await openApp();
  [old, exported(app)].forEach((file) => bring(other, file));
  for (const each of [await app.reload(), other]) expect(unfinished(each.state().progress)).toEqual([]);
});
