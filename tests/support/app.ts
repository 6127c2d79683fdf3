import seedrandom from 'seedrandom';
import { answer } from '../../src/coach/worker/questions';
import { legalMoves } from '../../src/engine/moves';
import { outcomeOf } from '../../src/engine/outcome';
import { dateInZone } from '../../src/notation/dates';
import { parseMove } from '../../src/notation/moves';
import { solve } from '../../src/solver/solve';
import { createApp } from '../../src/store/createApp';
import { makeMove } from '../../src/store/game/moves';
import { currentStats, livePosition } from '../../src/store/state';
import { words } from './positions';

export const settled = () => new Promise((resolve) => setImmediate(resolve));

/** Set `refuses` to a test of key and value to make writes fail. */
export function memoryStorage(entries = {}) {
  const map = new Map(Object.entries(entries));
  const storage = {
    map,
    refuses: () => false,
    keys: () => [...map.keys()],
    get: (key) => map.get(key) ?? null,
    set(key, value) {
      if (storage.refuses(key, value)) throw new Error('QuotaExceededError');
      map.set(key, value);
    },
    remove: (key) => map.delete(key),
  };
  return storage;
}

/** The real solver, without the worker. */
export const directSolver = { ask: async (topic, subject, _, report) => answer({ topic, subject }, report) };

const UNASKED = ['line', 'rating', 'par', 'spareDeal', 'judgeLoss', 'losingMove', 'safeMoves'];

/** Never answers what the coach asks of its own accord, so that a test of something else pays for no search. */
const idleSolver = {
  ask: (topic, ...rest) =>
    UNASKED.includes(topic) ? new Promise(() => {}) : directSolver.ask(topic, ...rest),
};

export const NOON = Date.UTC(2026, 11, 25, 12);

/** Saving after each move of a hundred games is slow, and other tests do that. */
export const SAVED_SELDOM = { afterPaint() {} };

let tabs = 0;

/** A page with a clock and an address that the test controls. `shown` is the attempt of a page that is reloaded. */
export async function openApp(
  query = '',
  { storage = memoryStorage(), solver = idleSolver, shown = null, now = NOON, ...overrides } = {},
) {
  const world = { ticks: 0, now, query, shown, downloads: [], reloads: 0, storage };
  const platform = {
    storage,
    session: memoryStorage(),
    ticks: () => world.ticks,
    now: () => world.now,
    today: (at = world.now) => dateInZone(at, 0),
    random: seedrandom(`tab ${tabs++}`),
    isVisible: () => true,
    languages: () => ['en'],
    address: () => ({ query, attempt: shown }),
    setAddress: (next) => Object.assign(world, { query: next.query, shown: next.attempt }),
    download: (name, text) => world.downloads.push(text),
    reload: async () => ++world.reloads > 0,
    afterPaint: (work) => work(),
    ...overrides,
  };
  const app = await createApp(platform, solver);
  return Object.assign(app, {
    world,
    state: () => app.store.getState(),
    attempt: () => app.store.getState().attempt,
    stats: () => currentStats(app.store.getState()),
    position: () => livePosition(app.store.getState()),
    notices: () => app.store.getState().notices.map(({ code }) => code),
    reload: () =>
      openApp(world.query, {
        storage,
        session: platform.session,
        solver,
        shown: world.shown,
        now: world.now,
      }),
    /** Another tab of the same browser. */
    tab: (address = '') => openApp(address, { storage, solver, now: world.now }),
  });
}

export const playMoves = (app, moves) => words(moves).forEach((move) => makeMove(app, parseMove(move)));
export const win = (app) => solve(app.position()).moves.forEach((move) => makeMove(app, move));

/** Turns the stock whenever it can, and so loses nearly any deal. Not for endless redeals. */
export function getStuck(app) {
  while (outcomeOf(app.position()) === 'playing') makeMove(app, legalMoves(app.position()).at(-1));
}
