import { expect, test } from 'vitest';
import { withLate } from '../../src/store/page/late';
import { openDialog } from '../../src/store/page/overlay';
import { openApp, playMoves, settled } from '../support/app';

async function failTwice(app) {
  openDialog(app, 'stats');
  await withLate(
    app,
    () => Promise.reject(new TypeError('Failed to fetch')),
    () => expect.unreachable(),
  );
  expect(app.state().dialog).toBe(null);
  app.state().notices.at(-1).action();
  await settled();
}

test('a retry that fails too reloads the page, to the dialog that was wanted', async () => {
  const reloads = [];
  await failTwice(await openApp('', { reload: (change) => reloads.push(change) }));
  expect(reloads).toEqual([{ dialog: 'stats' }]);
});

test('it does not reload while the page holds the only copy of a move', async () => {
  const app = await openApp('?game=relaxed&deal=7');
  app.world.storage.refuses = () => true;
  playMoves(app, 'turn');
  await failTwice(app);
  expect(app.world.reloads).toBe(0);
  expect(app.notices().at(-1)).toBe('load-failed');
});

test('one retry brings every file that failed, and the dialog that was put away', async () => {
  const app = await openApp();
  const used = [];
  let online = false;
  const load = (name) => () => (online ? Promise.resolve(name) : Promise.reject(new TypeError('Failed')));
  openDialog(app, 'stats');
  for (const name of ['first', 'second']) await withLate(app, load(name), (file) => used.push(file));
  online = true;
  expect(app.state().notices).toHaveLength(1);
  app.state().notices[0].action();
  await settled();
  expect([used, app.state().dialog, app.world.reloads]).toEqual([['first', 'second'], 'stats', 0]);
});
