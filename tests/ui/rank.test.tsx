// @vitest-environment jsdom
import '@testing-library/jest-dom/vitest';
import { existsSync } from 'node:fs';
import { cleanup, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { PLAYER_RANKS } from '../../src/progress/playerRank';
import { NO_EARLIER, NO_SUM } from '../../src/progress/records/earlier';
import { stageKey } from '../../src/progress/ways';
import { noteAid, noteDeal, noteWatched } from '../../src/store/coach/facts';
import { restart } from '../../src/store/game/moves';
import { newDeal } from '../../src/store/game/open';
import { newRankAtTable } from '../../src/store/game/rank';
import { save } from '../../src/store/saving/saving';
import { addRecords, changeSettings } from '../../src/store/update';
import { AppContext } from '../../src/ui/context';
import { EndPanel } from '../../src/ui/end/EndPanel';
import { RankSummary } from '../../src/ui/rank/RankSummary';
import { openApp, win } from '../support/app';
import { TRAP } from '../support/coached';
import { bring, exported } from '../support/transfer';

afterEach(cleanup);

async function withStars(stars, query = '?deal=7', game = 'giza') {
  const app = await openApp(query);
  addRecords(app, { earlier: { [game]: { ...NO_EARLIER, totals: { old: { ...NO_SUM, stars } } } } });
  return app;
}

const findPar = (app) => noteDeal(app, app.attempt().id, { par: { moves: 999, proved: true } });

/** What is shown of the rank: its words, the share of the line that fills in, and the emblem. */
function shown(app, element = <EndPanel end="won" />) {
  const { container } = render(<AppContext value={app}>{element}</AppContext>);
  const part = container.querySelector(element.type === EndPanel ? 'div[aria-live]' : 'section');
  const seen = part && [
    part.textContent,
    part.querySelector('[data-added]')?.style.width,
    part.querySelector('img')?.src.match(/(\w+)\.svg/)[1],
  ];
  cleanup();
  return seen?.filter(Boolean);
}

test('every rank has an emblem', () => {
  expect(PLAYER_RANKS.filter((rank) => !existsSync(`src/ui/rank/emblems/${rank}.svg`))).toEqual([]);
});

test('a win fills in its stars, a late third too; a reload and another tab show only where it stands', async () => {
  const app = await withStars(150);
  const other = await app.tab('?deal=7');
  win(app);
  expect(shown(app)).toEqual(['48 stars to Scribe', '2%']);
  findPar(app);
  expect(shown(app)).toEqual(['47 stars to Scribe', '3%']);
  save(other);
  for (const page of [await app.reload(), other]) expect(shown(page)).toEqual(['47 stars to Scribe']);
});

test('the line is a progress bar from one rank to the next', async () => {
  const app = await withStars(199);
  render(
    <AppContext value={app}>
      <RankSummary />
    </AppContext>,
  );
  expect(
    screen.getByRole('progressbar', { name: 'Next rank', value: { min: 100, now: 199, max: 200 } }),
  ).toHaveAttribute('aria-valuetext', '1 star to Scribe');
});

test('a challenge fills in only what betters its best', async () => {
  const app = await withStars(100, '?journey=1');
  const tries = [true, true, false].map((isAided) => {
    if (isAided) noteAid(app);
    win(app);
    findPar(app);
    const seen = shown(app);
    restart(app);
    return seen;
  });
  expect(tries).toEqual([['99 stars to Scribe', '1%'], ['99 stars to Scribe'], ['97 stars to Scribe', '2%']]);
});

test('a new rank shows its emblem at that win, and at no other', async () => {
  const app = await withStars(199);
  win(app);
  expect(shown(app)).toEqual(['New rank: Scribe', 'scribe']);
  expect(shown(await app.reload())).toEqual(['199 stars to Goldsmith']);
  newDeal(app);
  expect(newRankAtTable(app.state())).toBeNull();
  win(app);
  expect(shown(app)[0]).toMatch(/stars to Goldsmith/);
});

test('a late third star can bring the new rank', async () => {
  const app = await withStars(3);
  win(app);
  expect(shown(app)[0]).toBe('1 star to Water carrier');
  findPar(app);
  expect(shown(app)).toEqual(['New rank: Water carrier', 'waterCarrier']);
});

test('a new rank waits behind a reward', async () => {
  const app = await withStars(13, '?journey=7');
  addRecords(app, { stars: Object.fromEntries([1, 2, 3, 4, 5, 6].map((stage) => [stageKey(stage), 1])) });
  win(app);
  expect(shown(app)).toBeUndefined();
  app.store.setState({ reward: null });
  expect(shown(app)).toEqual(['New rank: Farmer', 'farmer']);
});

test.each([
  [0, '98 stars to Scribe'],
  [5, '93 stars to Scribe'],
])('a rank that a merge brings is no news, after a win from %i stars', async (stars, words) => {
  const app = await withStars(stars);
  win(app);
  bring(app, exported(await withStars(100, '', 'cheops')));
  expect([shown(app)[0], newRankAtTable(app.state())]).toEqual([words, null]);
});

test('the last rank is reached like any other, and then shows the total', async () => {
  const app = await withStars(3599);
  win(app);
  expect(shown(app)).toEqual(['New rank: Pharaoh', 'pharaoh']);
  expect(shown(await app.reload())).toEqual(['Pharaoh, 3,601 stars', 'pharaoh']);
});

test('a win that earns no stars has no line', async () => {
  const [watched, position] = [await withStars(5), await withStars(5, TRAP)];
  noteWatched(watched, watched.position());
  expect([watched, position].map((app) => (win(app), shown(app)))).toEqual([undefined, undefined]);
});

test.each([
  [0, ['No rank yet0 stars from all games6 stars to Water carrier', 'waterCarrier']],
  [212, ['Scribe212 stars from all games188 stars to Goldsmith', 'scribe']],
  [4000, ['Pharaoh4,000 stars from all games', 'pharaoh']],
])('the statistics at %i stars open with %j', async (stars, expected) => {
  expect(shown(await withStars(stars), <RankSummary />)).toEqual(expected);
});

test('calm mode hides all of it', async () => {
  const app = await withStars(199);
  changeSettings(app, { calm: true });
  win(app);
  expect([shown(app), shown(app, <RankSummary />), newRankAtTable(app.state())]).toEqual([
    undefined,
    undefined,
    null,
  ]);
});
