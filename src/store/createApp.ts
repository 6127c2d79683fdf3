import { createStore } from 'zustand/vanilla';
import { DEFAULT_GAME } from '../engine/games';
import { gameOf } from '../game/attempt';
import { dealingOf } from '../game/dealings';
import { formatLink, parseLink } from '../game/link';
import { ALL_RECORDS, LAST_SEAT_RECORD, seatRecord } from '../game/saveFormat';
import type { Seat } from '../game/seat';
import type { Platform } from '../platform/platform';
import type { Solver } from '../solver/worker/client';
import { NO_DAILY, isGivenUp, replacing, resumes } from './dealing';
import { notify } from './feedback';
import { createRecords } from './records';
import { sit, statsOf } from './seating';
import { storedSettings } from './settings';
import type { App, State } from './state';
import { freshSeat } from './supply';

/** The seat that the address asks for. A bad link is reported, and leaves a playable game. */
async function firstSeat(app: Omit<App, 'store'>, report: (text: string) => void): Promise<Seat> {
  const { records, platform } = app;
  const { query, own } = platform.address();
  const { game: named, source, error } = parseLink(query, platform.now());
  if (error) report(`That link could not be opened. ${error}`);
  const name = named
    ? { game: named, daily: source?.kind === 'daily' }
    : (records.read(LAST_SEAT_RECORD) ?? { game: DEFAULT_GAME, daily: false });
  const saved = records.read(seatRecord(name));
  // An address of the game's own is older than whatever another tab has saved since.
  if (saved && (own || !source)) return saved;

  const dealing = source && (await dealingOf(name.game, source).catch(() => report(NO_DAILY)));
  if (!dealing) return records.read(seatRecord({ ...name, daily: false })) ?? freshSeat(app, name.game);
  if (saved && resumes(saved.attempt, dealing)) return saved;
  return replacing(app, name.game, dealing, saved, isGivenUp(saved?.attempt));
}

export async function createApp(platform: Platform, solver: Solver): Promise<App> {
  const early: string[] = [];
  let report = (text: string): void => void early.push(text);
  const records = createRecords(platform.storage, (text) => report(text));
  const parts = {
    platform,
    solver,
    records,
    solutions: new WeakMap(),
    nextDeals: new Map(),
    lastCount: null,
  };

  const seat = await firstSeat(parts, report);
  const game = gameOf(seat.attempt).id;
  const store = createStore<State>(() => ({
    seat,
    stats: statsOf(parts, game),
    settings: storedSettings(parts),
    selected: null,
    clockSince: null,
    visible: platform.isVisible(),
    today: platform.today(),
    dialog: null,
    viewer: null,
    verdict: null,
    hint: null,
    notices: [],
    cue: null,
  }));
  const app: App = { ...parts, store };
  report = (text) => notify(app, { text });
  early.forEach(report);
  sit(app, seat);
  platform.setAddress(formatLink(game, seat.attempt.source));
  return app;
}

/** Reads every record, so that a damaged one is reported now and not when it is next wanted. */
export const checkRecords = (app: App): void => ALL_RECORDS.forEach((type) => app.records.read(type));
