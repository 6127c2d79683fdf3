import seedrandom from 'seedrandom';
import { parseMove } from '../../src/notation/moves';
import { dateInZone } from '../../src/progress/calendar';
import { answer } from '../../src/coach/questions';
import { solve } from '../../src/solver/solve';
import { createApp } from '../../src/store/createApp';
import { makeMove } from '../../src/store/play';
import { livePosition } from '../../src/store/state';
import { words } from './positions';

export const settled = () => new Promise((resolve) => setImmediate(resolve));

export function memoryStorage(entries = {}) {
  const map = new Map(Object.entries(entries));
  return {
    map,
    get: (key) => map.get(key) ?? null,
    set: (key, value) => map.set(key, value),
    remove: (key) => map.delete(key),
  };
}

/** The real solver, without the worker. */
export const directSolver = { ask: async (topic, subject, _, report) => answer({ topic, subject }, report) };

let tabs = 0;

/** A page with a clock and an address that the test controls. */
export async function openApp(
  query = '',
  { storage = memoryStorage(), solver = directSolver, own = false } = {},
) {
  const world = { ticks: 0, now: Date.UTC(2026, 11, 25, 12), query, sounds: [], storage };
  const platform = {
    storage,
    ticks: () => world.ticks,
    now: () => world.now,
    today: () => dateInZone(world.now, 0),
    random: seedrandom(`tab ${tabs++}`),
    isVisible: () => true,
    address: () => ({ query, own }),
    setAddress: (next) => (world.query = next),
    load: (file) => file(),
    reload: () => {},
    afterPaint: (work) => work(),
    play: (sound) => world.sounds.push(sound),
  };
  const app = await createApp(platform, solver);
  return Object.assign(app, {
    world,
    state: () => app.store.getState(),
    position: () => livePosition(app.store.getState()),
    notices: () => app.store.getState().notices.map(({ text }) => text),
    reload: () => openApp(world.query, { storage, solver, own: true }),
  });
}

export const playMoves = (app, moves) => words(moves).forEach((move) => makeMove(app, parseMove(move)));
export const win = (app) => solve(app.position()).moves.forEach((move) => makeMove(app, move));
