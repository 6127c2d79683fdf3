import { expect, test } from 'vitest';
import { GAMES, withHouseRules } from '../../src/engine/games';
import { dealsFor, keepSpareDeal } from '../../src/store/game/deals';
import { turnStock } from '../../src/store/game/moves';
import { chooseDeals, chooseGame, newDeal, playWithRules, stopSearching } from '../../src/store/game/open';
import { changeSettings } from '../../src/store/update';
import { openApp, settled, win } from '../support/app';

const HOUSE = withHouseRules('relaxed', { redeals: Infinity }).value;

/** A solver whose searches end when the test says. */
function slowSolver() {
  const answers = {};
  const ask = (topic, _, signal) =>
    new Promise((resolve) => {
      answers[topic] = resolve;
      signal?.addEventListener('abort', () => resolve(null));
    });
  return { ask, answers };
}

test('no deal comes twice while another of its level is left, over a reload too', async () => {
  let app = await openApp('?game=cheops');
  const numbers = [];
  for (let deals = 0; deals < 33; deals++) {
    numbers.push(app.attempt().source.deal);
    // Those dealt before the reload are played, and those after it only looked at.
    if (deals <= 15) turnStock(app);
    if (deals === 15) app = await app.reload();
    app.world.now += 1000;
    newDeal(app);
  }
  expect(new Set(numbers).size).toBe(32);
  expect(numbers.at(-1)).toBe(numbers[0]);
});

test.each(['deal', 'spareDeal'])(
  'chosen rules outlast a move on the old table, when the %s search ends first',
  async (topic) => {
    const solver = slowSolver();
    const app = await openApp('?game=relaxed&deal=7', { solver });
    keepSpareDeal(app, HOUSE, 'easy');
    playWithRules(app, HOUSE);
    turnStock(app);
    solver.answers[topic]({ deal: 8, level: 'easy' });
    await settled();
    expect([app.attempt().game, app.attempt().source.deal, app.notices()]).toEqual([HOUSE, 8, []]);
  },
);

test('a search can be called off', async () => {
  const solver = slowSolver();
  const app = await openApp('?game=relaxed&deal=7', { solver });
  playWithRules(app, HOUSE);
  stopSearching(app);
  solver.answers.deal({ deal: 8, level: 'easy' });
  await settled();
  expect(app.attempt().source.deal).toBe(7);
});

test('playing with the same rules goes on with an unfinished game, and deals anew after a win', async () => {
  const app = await openApp('?game=relaxed&rules=redeals:any&deal=7');
  const { id } = app.attempt();
  turnStock(app);
  playWithRules(app, HOUSE);
  expect(app.attempt().id).toBe(id);
  win(app);
  playWithRules(app, HOUSE);
  await settled();
  expect([app.attempt().id === id, app.position().moves]).toEqual([false, 0]);
});

test('choosing a game whose last deal was won deals anew, and a reload still shows the win', async () => {
  const first = await openApp('?game=relaxed&deal=7');
  win(first);
  const app = await first.reload();
  const { id, play } = app.attempt();
  expect(play.outcome).toBe('won');
  chooseGame(app, GAMES.cheops);
  chooseGame(app, GAMES.relaxed);
  expect([app.attempt().id === id, app.position().moves, app.stats().streak]).toEqual([false, 0, 1]);
});

test('any shuffle holds for the game that it was chosen with, and ends no streak', async () => {
  let app = await openApp();
  win(app);
  newDeal(app);
  turnStock(app);
  const { id } = app.attempt();
  playWithRules(app, HOUSE, 'any');
  app = await app.reload();
  newDeal(app);
  expect(app.attempt()).toMatchObject({ game: HOUSE, winnable: null });
  chooseGame(app, GAMES.cheops);
  expect(app.attempt()).toMatchObject({ winnable: true, level: 'easy' });
  playWithRules(app, GAMES.relaxed, 'easy');
  expect([app.attempt().id, app.stats().streak]).toEqual([id, 1]);
  playWithRules(app, GAMES.relaxed, 'any');
  expect([app.attempt().winnable, app.stats().streak]).toEqual([null, 1]);
});

test('any shuffle that was stored for every game holds until a level is chosen', async () => {
  const app = await openApp();
  const deals = () => [GAMES.relaxed, GAMES.giza].map((game) => dealsFor(app.state().settings, game));
  changeSettings(app, { deals: 'any' });
  expect(deals()).toEqual(['any', 'any']);
  chooseDeals(app, 'hard');
  expect(deals()).toEqual(['hard', 'hard']);
  chooseDeals(app, 'any');
  expect(deals()).toEqual(['any', 'hard']);
  chooseDeals(app, 'easy');
  expect([...deals(), app.state().settings.ownDeals]).toEqual(['easy', 'easy', {}]);
});
