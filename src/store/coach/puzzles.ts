/** What is kept of puzzles: the player's own losses until they are solved, and the last day solved. */
import type { Game } from '../../engine/games';
import type { Position } from '../../engine/position';
import { formatPosition } from '../../notation/position';
import { gameKey } from '../../notation/rules';
import type { Settings } from '../../progress/settings';
import { changeSettings } from '../page/settings';
import type { App } from '../state';

export type Loss = Settings['puzzles']['losses'][number];

const MOST_LOSSES = 100;

const change = (app: App, patch: Partial<Settings['puzzles']>): void =>
  changeSettings(app, { puzzles: { ...app.store.getState().settings.puzzles, ...patch } });

const without = (app: App, { game, position }: Loss): Loss[] =>
  app.store
    .getState()
    .settings.puzzles.losses.filter((other) => other.game !== game || other.position !== position);

export function keepLoss(app: App, game: Game, position: Position): void {
  const loss = { game: gameKey(game), position: formatPosition(position) };
  change(app, { losses: [...without(app, loss), loss].slice(-MOST_LOSSES) });
}

export const dropLoss = (app: App, loss: Loss): void => change(app, { losses: without(app, loss) });

export const noteSolvedOn = (app: App, solvedOn: string): void => change(app, { solvedOn });
