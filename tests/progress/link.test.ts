import { deflateSync } from 'fflate';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { addDays } from '../../src/notation/dates';
import { NO_PROGRESS, mergeProgress } from '../../src/progress/progress';
import { dayWon } from '../../src/progress/records/days';
import { resultsOf, statsOf } from '../../src/progress/stats';
import { THE_THREE, dailyStreak } from '../../src/progress/today';
import { MAX_FILE_BYTES } from '../../src/progress/transfer/file';
import { LINK_LIMITS, packProgress, unpackProgress } from '../../src/progress/transfer/link';
import { summarise } from '../../src/progress/transfer/merging';
import { fingerprint } from '../../src/progress/values';
import { GAMES } from '../../src/engine/games';
import { legalMoves } from '../../src/engine/moves';
import { KEPT } from '../../src/progress/records/attempts';
import { makeMove } from '../../src/store/game/moves';
import { newDeal } from '../../src/store/game/open';
import { playMoves } from '../support/app';
import { manyGames } from '../support/manyGames';
import { withWins } from '../support/transfer';

const app = await withWins(2, { afterPaint() {} });
const few = app.state().progress;
// A game that is left for a new deal stays unfinished, so in a year that list is full.
for (let game = 0; game < KEPT.unfinished - 1; game++) {
  for (let move = 0; move < 15; move++) makeMove(app, legalMoves(app.position())[0]);
  newDeal(app);
}
playMoves(app, 'turn turn turn');
const { id } = app.attempt();
const dates = Array.from({ length: 365 }, (_, day) => addDays('2026-01-01', day));
/** Ten games a day, Today on most days, and half the journey. */
const year = mergeProgress(
  app.state().progress,
  manyGames('relaxed', 3650),
  {
    stars: Object.fromEntries(
      dates.slice(0, 50).map((_, stage) => [`journey-${stage + 1}`, 1 + (stage % 3)]),
    ),
  },
  ...dates.flatMap((date, day) => (day % 7 === 3 ? [] : dayWon('relaxed', date, 1 + ((day * day) % 3)))),
);

const sent = (progress, room) => packProgress(progress, id, room);
const received = (text) => unpackProgress(text, NO_PROGRESS);

test('a year of ordinary play fits in the link, and arrives with the same statistics', () => {
  const { fragment, isWhole } = sent(year, LINK_LIMITS.made);
  const { value } = received(`https://example.org/game/${fragment}`);
  expect([isWhole, summarise(value), statsOf(value, 'relaxed')]).toEqual([
    true,
    summarise(year),
    statsOf(year, 'relaxed'),
  ]);
});

const scanned = (progress) => packProgress(progress, id, LINK_LIMITS.code - 40, 1003 - 40);

test('a QR code holds the game at the table and the newest results; the rest can follow', () => {
  const progress = { ...year, days: {}, stars: {} };
  const { fragment, isWhole } = scanned(progress);
  const part = received(fragment).value;
  expect([isWhole, fragment.length <= LINK_LIMITS.code - 40]).toEqual([false, true]);
  expect(part.attempt).toEqual({ [id]: { ...year.attempt[id], sent: true } });
  // The first is the ending of a streak that comes before them.
  const [ending, ...newest] = resultsOf(part, GAMES.relaxed);
  expect(ending.streakTurns).toBe(1);
  expect(newest.length).toBeGreaterThan(5);
  expect(newest).toEqual(resultsOf(year, GAMES.relaxed).slice(-newest.length));
  const whole = mergeProgress(part, received(sent(year, LINK_LIMITS.made).fragment).value);
  expect(statsOf(whole, 'relaxed')).toEqual(statsOf(year, 'relaxed'));
});

test('after 548 days a QR code holds the game, the whole journey and the newest days', () => {
  const random = seedrandom('stars');
  const stars = () => 1 + Math.floor(random() * 3);
  const journey = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`journey-${at + 1}`, stars()]));
  const days = Array.from({ length: 548 }, (_, back) => addDays('2026-12-25', -back)).flatMap((date) =>
    THE_THREE.map((thing) => dayWon(thing, date, stars())),
  );
  const { fragment } = scanned(mergeProgress({ ...year, stars: journey }, ...days));
  const part = received(fragment).value;
  expect([Object.keys(part.attempt), part.stars]).toEqual([[id], journey]);
  expect(dailyStreak(part, '2026-12-25')).toBeGreaterThanOrEqual(25 + 30);
});

const { fragment } = sent(few, LINK_LIMITS.made);

test.each([
  ['broken into lines', (text) => text.replace(/.{70}/g, '$&\r\n')],
  ['in a message', (text) => `Here it is: <https://example.org/${text}>. Have fun!`],
])('a link %s is the same link', (_, paste) => {
  expect(received(paste(fragment))).toEqual(received(fragment));
  expect(received(fragment).ok).toBe(true);
});

test('a link cut at any place says so, and one with any character changed is refused', () => {
  for (let at = '#progress='.length; at < fragment.length; at++) {
    expect(received(fragment.slice(0, at)).error.code).toBe('link-cut');
    const other = fragment[at] === '1' ? '2' : '1';
    expect(received(fragment.slice(0, at) + other + fragment.slice(at + 1)).ok).toBe(false);
  }
});

function linkWith(bytes) {
  const data = Buffer.from(bytes).toString('base64url');
  return `#progress=3.${data.length}.${fingerprint(data)}.${data}`;
}

test.each([
  ['no-link', 'https://example.org/?game=relaxed'],
  ['newer', fragment.replace('=3.', '=4.')],
  ['link-altered', `${fragment.slice(0, -9)}AAAAAAAAA`],
  ['link-altered', linkWith([255, 255, 255])],
  ['link-too-long', fragment.padEnd(LINK_LIMITS.read + 1, 'A')],
  ['too-large', linkWith(deflateSync(new Uint8Array(2 * MAX_FILE_BYTES)))],
])('a link is refused as %s', (code, text) => {
  expect(received(text).error.code).toBe(code);
});
