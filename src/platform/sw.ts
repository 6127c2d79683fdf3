/** The service worker. It keeps every file of its release but the languages, and of those the ones in use. */
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

/** Pages of every release send these, so their names stay. */
export type Order =
  | { readonly type: 'SKIP_WAITING' }
  /** Keep the game whole, in this language. `script` is the page's first, which tells its release. */
  | { readonly type: 'KEEP_LANGUAGE'; readonly tag: string; readonly script?: string };

/** As much as is used here. TypeScript's own types for a worker cannot stand beside those for a page. */
interface WorkerEvent extends MessageEvent<Order> {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** The plugin lists the web manifest a second time, with no digest. */
const FILES = self.__WB_MANIFEST.filter(({ integrity }) => integrity);
const precache = new PrecacheController();
precache.addToCacheList(FILES);

/** The build names these files: see `vite.config.ts`. */
const languageOf = (url: string): string | undefined => /assets\/language\.([^./]+)\.[^/]+$/.exec(url)?.[1];

const filesFor = (tags: readonly string[]): PrecacheEntry[] =>
  FILES.filter(({ url }) => [undefined, ...tags].includes(languageOf(url)));

/** Other apps on the origin have caches too. */
const ownCaches = async (): Promise<string[]> => (await caches.keys()).filter((name) => name.endsWith(scope));

async function languagesKept(): Promise<string[]> {
  const requests = await Promise.all(
    (await ownCaches()).map(async (name) => (await caches.open(name)).keys()),
  );
  return requests.flat().flatMap(({ url }) => languageOf(url) ?? []);
}

/** Fetches what is missing. A file of another release fails its digest, and the whole fails with it. */
async function fill(event: WorkerEvent, tags: readonly string[]): Promise<void> {
  async function keep({ url, integrity, revision }: PrecacheEntry): Promise<void> {
    const request = new Request(url, { integrity, cache: revision ? 'reload' : 'default' });
    const params = { cacheKey: precache.getCacheKeyForURL(url), integrity };
    await Promise.all(precache.strategy.handleAll({ event, request, params }));
  }
  await Promise.all(filesFor(tags).map(keep));
}

/** A tab of an earlier release may yet ask for its files, and a release on its way has its own in the same cache. */
async function dropOtherReleases(event: WorkerEvent, script?: string): Promise<void> {
  const isOnlyTab = (await self.clients.matchAll()).length === 1;
  const { installing, waiting } = self.registration;
  if (!isOnlyTab || !script || !precache.getCacheKeyForURL(script) || installing || waiting) return;
  await precache.activate(event);
  for (const name of await ownCaches()) if (name !== precache.strategy.cacheName) await caches.delete(name);
}

async function isWhole(): Promise<boolean> {
  const kept = (await (await caches.open(precache.strategy.cacheName)).keys()).map(({ url }) => url);
  return filesFor([]).every(({ url }) => kept.includes(precache.getCacheKeyForURL(url)!));
}

/** The network is asked for no digest: if this release has left both cache and host, the next one must open. */
async function answer(request: Request): Promise<Response> {
  const path = new URL(request.url).pathname.replace(/\/$/, '/index.html');
  const kept = await caches.match(precache.getCacheKeyForURL(path) ?? request.url, { ignoreVary: true });
  if (!kept) return fetch(request);
  // A cached page whose scripts are gone would open blank.
  return request.mode === 'navigate' && !(await isWhole()) ? fetch(request).catch(() => kept) : kept;
}

self.addEventListener('install', (event) =>
  event.waitUntil(languagesKept().then((tags) => fill(event, tags))),
);

self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method === 'GET' && request.url.startsWith(scope)) event.respondWith(answer(request));
});

self.addEventListener('message', (event) => {
  const order = event.data;
  if (order.type === 'SKIP_WAITING') return void self.skipWaiting();
  // Without a connection this may fail, and the page asks again when it has one.
  const kept = fill(event, [order.tag]).then(() => dropOtherReleases(event, order.script));
  event.waitUntil(kept.catch(() => undefined));
});
