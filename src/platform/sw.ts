/** The service worker. It keeps every file of its release but the languages, and of those the ones in use. */
import { addRoute, precache, type PrecacheEntry } from 'workbox-precaching';

/** Pages of every release send these, so their names stay. */
export type Order =
  { readonly type: 'SKIP_WAITING' } | { readonly type: 'KEEP_LANGUAGE'; readonly tag: string };

/** As much as is used here. TypeScript's own types for a worker cannot stand beside those for a page. */
interface WorkerEvent extends MessageEvent<Order> {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** The build names these files: see `vite.config.ts`. */
const languageOf = (url: string): string | undefined => /assets\/language\.([^./]+)\.[^/]+$/.exec(url)?.[1];

const FILES = self.__WB_MANIFEST;
const LANGUAGE_FILES = FILES.filter(({ url }) => languageOf(url)).map(
  ({ url }) => new URL(url, location.href).href,
);

const openLanguages = (): Promise<Cache> => caches.open(`languages-${self.registration.scope}`);
const kept = async (): Promise<string[]> => (await (await openLanguages()).keys()).map(({ url }) => url);
const stored = async (url: string): Promise<Response | undefined> =>
  (await openLanguages()).match(url, { ignoreVary: true });

async function keep(tag: string | undefined): Promise<void> {
  const url = LANGUAGE_FILES.find((each) => languageOf(each) === tag);
  if (url && !(await stored(url))) await (await openLanguages()).add(url);
}

precache(FILES.filter(({ url }) => !languageOf(url)));
addRoute({ ignoreURLParametersMatching: [/./] });

// A release is not ready until it has its own files for the languages that the last one kept.
self.addEventListener('install', (event) =>
  event.waitUntil(kept().then((urls) => Promise.all(urls.map((url) => keep(languageOf(url)))))),
);

async function takeOver(): Promise<void> {
  const cache = await openLanguages();
  for (const url of await kept()) if (!LANGUAGE_FILES.includes(url)) await cache.delete(url);
  await self.clients.claim();
}
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (languageOf(request.url)) event.respondWith(stored(request.url).then((file) => file ?? fetch(request)));
});

self.addEventListener('message', (event) => {
  const order = event.data;
  if (order.type === 'SKIP_WAITING') void self.skipWaiting();
  // Without a connection this fails, and the page asks again when it has one.
  else event.waitUntil(keep(order.tag).catch(() => undefined));
});
