import { expect, test } from 'vitest';
import { withHouseRules } from '../../src/engine/games';
import { keepSpareDeal } from '../../src/store/game/deals';
import { turnStock } from '../../src/store/game/moves';
import { newDeal, playWithRules, stopSearching } from '../../src/store/game/open';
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
