import { expect, test } from 'vitest';
import { turnStock } from '../../src/store/game/moves';
import { orReport } from '../../src/store/page/late';
import { openDialog } from '../../src/store/update';
import { openApp, settled } from '../support/app';

const fail = (app, link) => orReport(app, Promise.reject(new TypeError('Failed to fetch')), link);

async function retry(app) {
  app.state().notices.at(-1).action();
  await settled();
}

test.each([
  [undefined, { dialog: 'stats' }],
  ['?daily=2026-01-01', { query: '?daily=2026-01-01', attempt: null }],
])(
  'a file that fails gives a message, play goes on, and a retry reloads to what was wanted, whatever fails after it',
  async (link, place) => {
    const reloads = [];
    const app = await openApp('', { reload: async (change) => reloads.push(change) });
    openDialog(app, 'stats');
    expect(await fail(app, link)).toBeNull();
    await fail(app);
    turnStock(app);
    expect([app.state().dialog, app.position().moves, app.notices()]).toEqual([null, 1, ['load-failed']]);
    await retry(app);
    expect(reloads).toEqual([place]);
  },
);

test('it does not reload while the page holds the only copy of a move', async () => {
  const app = await openApp('?game=relaxed&deal=7');
  app.world.storage.refuses = () => true;
  turnStock(app);
  await fail(app);
  await retry(app);
  expect([app.world.reloads, app.notices().at(-1)]).toEqual([0, 'load-failed']);
});
