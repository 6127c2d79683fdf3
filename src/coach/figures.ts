import type { GameId } from '../engine/games';
import MEASURED from './figures.json' with { type: 'json' };

/** Shares of all shuffles, from 0 to 1. `scripts/level-deals.ts` measures them. */
export interface Figures {
  readonly winnable: number;
  /** Won by the sensible simulated player, in one try and with no undo. */
  readonly sensible: number;
}

export const FIGURES: Readonly<Record<GameId, Figures>> = MEASURED;
