import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { siteServer } from '../../src/cli/serve';

const server = siteServer('public');
const get = (path, headers = {}) => fetch(`http://127.0.0.1:${server.address().port}/${path}`, { headers });
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => void server.close());

test.each(['bytes=10-5', 'bytes=-5', 'bytes=0-99999999999999999999', 'bytes=5--3', 'bytes=0-1,4-2', 'cards'])(
  'Range: %s gets the whole file',
  async (range) => {
    const response = await get('icon.svg', { range });
    expect([response.status, await response.text()]).toEqual([200, readFileSync('public/icon.svg', 'utf8')]);
  },
);

test.each(['%00', '%', '%ff.svg', 'a'.repeat(5000), 'icon.svg/x'])(
  'odd path %# is not found',
  async (path) => {
    expect((await get(path)).status).toBe(404);
  },
);
