/** A static host of the test's own, with the game in a sub-folder, which can fail and can publish releases. */
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { expect as quickExpect, test as base } from './table';

const FOLDER = '/games/pyramid/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** The build as it would be after a change to all its code: every script and style sheet has a new name. */
function filesOf(release) {
  const names = readdirSync('dist', { recursive: true }).filter((name) => statSync(`dist/${name}`).isFile());
  const rename = (text) => text.replace(/([-.][\w-]{8})\.(js|css)\b/g, `$1r${release}.$2`);
  const rewrite = (text) =>
    rename(text)
      .replace('<html', `<html data-release="${release}"`)
      .replaceAll('"revision":"', `"revision":"${release}`);
  const files = new Map(
    names.map((name) => {
      const bytes = readFileSync(`dist/${name}`);
      return [FOLDER + rename(name), /\.(html|js)$/.test(name) ? rewrite(`${bytes}`) : bytes];
    }),
  );
  const digest = (url) =>
    createHash('sha256')
      .update(files.get(FOLDER + url))
      .digest('base64');
  const sign = (entry) => entry.replace(/sha256-[^"]+/, () => `sha256-${digest(JSON.parse(entry).url)}`);
  return files.set(`${FOLDER}sw.js`, files.get(`${FOLDER}sw.js`).replace(/\{[^{}]*"url":"[^{}]*\}/g, sign));
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, run) => {
    let files = filesOf(1);
    const host = {
      /** Requests for the paths that match are cut off. */
      refuses: null,
      requests: [],
      /** The paths that match `notYet` stay as they were, as in the middle of a slow upload. */
      publish(release, notYet) {
        files = new Map([...filesOf(release), ...[...files].filter(([path]) => notYet?.test(path))]);
      },
    };
    const server = createServer((request, response) => {
      const path = request.url.split('?')[0].replace(/\/$/, '/index.html');
      host.requests.push(path);
      if (host.refuses?.test(path)) return request.socket.destroy();
      // With no HTTP cache, what works offline is the service worker's doing.
      const headers = {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Cache-Control': 'no-store',
      };
      response.writeHead(files.has(path) ? 200 : 404, headers).end(files.get(path));
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await run(Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${FOLDER}` }));
    server.close();
    server.closeAllConnections();
  },
});

/** Several of these tests wait through a reload. */
export const expect = quickExpect.configure({ timeout: 40_000 });

export const EVERYTHING = /./;

export const cached = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    timeout: 60_000,
  });

export const releaseOf = (page) => page.locator('html').getAttribute('data-release');

export const cachedFiles = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    return (await Promise.all(stores.map((store) => store.keys()))).flat().map(({ url }) => url);
  });

/** Coming back to the page is one of the times at which it looks for a release. */
export const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
