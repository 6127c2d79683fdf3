/** What is kept of puzzles: the player's own losses until they are solved, and the days solved. */
import type { Game } from '../../engine/games';
import type { Position } from '../../engine/position';
import { formatPosition } from '../../notation/position';
import { gameKey } from '../../notation/rules';
import type { Progress } from '../../progress/progress';
import { dayWon } from '../../progress/records/days';
import { lossRecord, type Loss } from '../../progress/records/losses';
import { memoised } from '../../progress/values';
import type { App } from '../state';
import { addRecords } from '../update';

/** Oldest first. */
export const unsolvedLosses = memoised((losses: Progress['loss']): Loss[] =>
  Object.values(losses)
    .filter(({ solved }) => !solved)
    .sort((a, b) => a.at - b.at),
);

export const keepLoss = (app: App, game: Game, position: Position): void =>
  addRecords(
    app,
    lossRecord({
      game: gameKey(game),
      position: formatPosition(position),
      at: app.platform.now(),
      solved: false,
    }),
  );

export const dropLoss = (app: App, loss: Loss): void =>
  addRecords(app, lossRecord({ ...loss, solved: true }));

export const noteSolvedOn = (app: App, date: string): void => addRecords(app, dayWon('puzzle', date, 1));
