import { expect, test } from 'vitest';
import { isOpen, placeReached, PLACES, stageAfter, STAGES } from '../../src/challenges/journey';
import { solveRun } from '../../src/coach/solveRun';
import { addDays } from '../../src/notation/dates';
import { dayWon } from '../../src/progress/records/days';
import { BACKS, TABLES } from '../../src/progress/records/settings';
import { featFor, hasDone, looksFor, SCENE_OF, stageStars } from '../../src/progress/unlocks';
import { wayOf } from '../../src/progress/ways';
import { openStage } from '../../src/store/game/links';
import { makeMove } from '../../src/store/game/moves';
import { liveRun } from '../../src/store/state';
import { addRecords } from '../../src/store/update';
import { openApp } from '../support/app';

const shortest = (app) => solveRun(liveRun(app.state()), 1_000_000).moves;
const winInPar = (app) => shortest(app).forEach((move) => makeMove(app, move));
const starsOf = (app) => stageStars(app.state().progress);
const having = (won) => (stage) => Number(won.includes(stage));

test('a link opens a stage of a closed place, in its own game, and a reload resumes it', async () => {
  const app = await openApp('?journey=87');
  makeMove(app, shortest(app)[0]);
  for (const again of [await app.reload(), await app.tab('?journey=87')]) {
    expect([again.attempt().id, again.attempt().game.id, again.position().moves]).toEqual([
      app.attempt().id,
      'cheops',
      1,
    ]);
    expect(again.world.query).toBe('?journey=87');
  }
});

test.each([
  ['0', 'bad-stage'],
  ['101', 'bad-stage'],
  ['1.5', 'bad-stage'],
  ['', 'bad-stage'],
  ['3&deal=7', 'two-deals'],
])('?journey=%s names its fault and leaves a game to play', async (text, code) => {
  const app = await openApp(`?journey=${text}`);
  expect(app.state().notices).toMatchObject([{ code: 'bad-link', fault: { code } }]);
  expect(app.attempt().source.kind).toBe('deal');
});

test.each([
  ['an endgame', '?journey=1', true],
  ['a whole deal', '?journey=5', false],
  ['one move to spare', '?journey=46', true],
  ['two moves to spare', '?journey=94', true],
  ['three moves to spare', '?journey=48', false],
])('with %s (%s), that the piles lie open is %s, in another tab too', async (_, query, isOpen) => {
  const app = await openApp(query);
  expect([app, await app.tab()].map((each) => wayOf(each.attempt()).openPiles)).toEqual([isOpen, isOpen]);
});

test('a tight limit opens the piles of a daily goal, but not of a link, whose par is found during play', () => {
  const tight = { goal: { kind: 'moves', target: 36 }, par: { moves: 35, proved: true } };
  const sources = [
    { kind: 'goal', date: '2026-12-25' },
    { kind: 'challenge', cards: { kind: 'deal', deal: 7 }, goal: tight.goal },
  ];
  expect(sources.map((source) => !!wayOf({ source, ...tight }).openPiles)).toEqual([true, false]);
});

test('a win in par earns three stars, which another tab sees, and counts in no statistics', async () => {
  const app = await openApp('?journey=1');
  winInPar(app);
  expect([starsOf(app)(1), starsOf(await app.tab())(1), app.stats().played]).toEqual([3, 3, 0]);
});

test('seven wins open the next place and earn its look', async () => {
  const app = await openApp();
  const standing = () => [
    isOpen('bubastis', starsOf(app)),
    hasDone(app.state().progress, 'alexandria'),
    placeReached(starsOf(app)),
  ];
  for (const stage of [1, 2, 3, 4, 6, 7, 9]) {
    expect(standing()).toEqual([false, false, 'alexandria']);
    await openStage(app, stage);
    winInPar(app);
  }
  expect(standing()).toEqual([true, true, 'bubastis']);
});

test('the next stage is one that is open and not yet won', () => {
  expect(stageAfter(1, having([1, 2]))).toBe(3);
  expect(stageAfter(10, having([1, 10]))).toBe(2);
  expect(stageAfter(10, having([1, 2, 3, 4, 5, 6, 10]))).toBe(11);
  expect(stageAfter(55, having([55]))).toBe(1);
  expect(stageAfter(55, having([1, 2, 3, 4, 5, 6, 7, 11, 55]))).toBe(12);
  expect(stageAfter(100, having(STAGES))).toBe(null);
});

test('a medal earns its back and those of the medals below it', async () => {
  const app = await openApp();
  for (let day = 0; day < 20; day++) addRecords(app, dayWon('goal', addDays('2026-11-01', day), 1));
  expect(['bronze', 'silver', 'gold'].map((medal) => hasDone(app.state().progress, medal))).toEqual([
    true,
    true,
    false,
  ]);
});

test('every place has a scene of its own, and those that were free stay free', () => {
  const free = (setting, values) => values.filter((value) => !featFor({ setting, value }));
  expect(PLACES.map((place) => featFor({ setting: 'table', value: SCENE_OF[place] }))).toEqual(PLACES);
  expect(free('back', BACKS)).toEqual(expect.arrayContaining(['lapis', 'carnelian', 'onyx']));
  expect(free('table', TABLES)).toEqual(expect.arrayContaining(['nile', 'lapis', 'dune']));
});

test('each place still earns the look that was released with it', () => {
  const released = 'lighthouse cat sphinx faience marsh sun stars eye lotus colossi'.split(' ');
  for (const [at, place] of PLACES.entries())
    expect(looksFor(place).map(({ value }) => value)).toContain(released[at]);
});

test('the player arrives on coming to a place where nothing is won, but not by a link', async () => {
  const app = await openApp('?journey=40');
  const arrivesAt = async (stage) => (await openStage(app, stage), app.state().dialog === 'arrival');
  expect(app.state().dialog).toBe(null);
  expect([await arrivesAt(41), await arrivesAt(42)]).toEqual([true, false]);
  winInPar(app);
  expect([await arrivesAt(53), await arrivesAt(43)]).toEqual([true, false]);
});
