import type { Game } from '../engine/games';
import type { Run } from '../play/run';

/** A challenge that comes with the game. It is proved possible, in `par` moves and no fewer. */
export interface Challenge {
  readonly game: Game;
  readonly run: Run;
  readonly par: number;
}
