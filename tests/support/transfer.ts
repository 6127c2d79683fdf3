import { readFileSync } from 'node:fs';
import { forExport, formatFile, parseFile } from '../../src/progress/transfer/file';
import { LINK_LIMITS, packProgress, unpackProgress } from '../../src/progress/transfer/link';
import { summarise } from '../../src/progress/transfer/merging';
import { turnStock } from '../../src/store/game/moves';
import { newDeal } from '../../src/store/game/open';
import { importProgress } from '../../src/store/saving/replace';
import { noteSending } from '../../src/store/saving/sending';
import { openApp, win } from './app';

export const fixture = (name) => readFileSync(`tests/fixtures/${name}`, 'utf8');

export function exported(app) {
  noteSending(app);
  return formatFile(forExport(app.state().progress));
}

export function linked(app, room = LINK_LIMITS.made) {
  noteSending(app);
  return packProgress(app.state().progress, app.attempt().id, room).fragment;
}

export const follow = (app, link) =>
  importProgress(app, unpackProgress(link, app.state().progress).value, 'merge');
export const send = (from, to, room) => follow(to, linked(from, room));

export const bring = (app, text, how = 'merge') =>
  importProgress(app, parseFile(text, app.state().progress).value, how);

export function counts(app) {
  const { played, wins, unfinished } = summarise(app.state().progress);
  return { played, wins, unfinished };
}

export function winGames(app, wins) {
  for (let game = 0; game < wins; game++) {
    win(app);
    newDeal(app);
  }
}

/** A device with that many wins, and then a game of one move. */
export async function withWins(wins, options) {
  const app = await openApp('', options);
  winGames(app, wins);
  turnStock(app);
  return app;
}

/** Changes a record of an earlier release in place. */
export function editOld(storage, key, change) {
  const record = JSON.parse(storage.get(key));
  change(record.data);
  storage.set(key, JSON.stringify(record));
}
