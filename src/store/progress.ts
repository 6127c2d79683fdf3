/** Replacing all progress at once: reset and import. */
import type { Progress } from '../game/backup';
import { ALL_RECORDS, PROGRESS_RECORDS, seatRecord, type RecordType } from '../game/saveFormat';
import { seatOf } from '../game/seat';
import { sit } from './seating';
import { storedSettings } from './settings';
import type { App } from './state';
import { freshSeat } from './supply';

function replace(app: App, types: readonly RecordType<unknown>[], progress: Progress): boolean {
  const { attempt, lineage } = app.store.getState().seat;
  const { game } = seatOf(attempt);
  app.lastCount = null;
  const saved = types.map((type) => app.records.write(type, progress(type))).every(Boolean);
  const seat = app.records.read(seatRecord({ game, daily: false })) ?? freshSeat(app, game);
  sit(app, { ...seat, lineage }, { settings: storedSettings(app) });
  return saved;
}

export function resetProgress(app: App): void {
  replace(app, PROGRESS_RECORDS, () => null);
}

/** Returns whether all of it reached storage. */
export const importProgress = (app: App, progress: Progress): boolean => replace(app, ALL_RECORDS, progress);
