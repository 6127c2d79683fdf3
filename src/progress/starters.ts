import type { GameId } from '../engine/games';
import TABLES from './proved/starters.json' with { type: 'json' };
import { STARTERS, provedDeal } from './provedDeals';

/** `chance` is from 0 up to 1. Seven digits at most, so that the number is easy to pass on. */
export const anyDeal = (chance: number): number => 1 + Math.floor(chance * 9_999_999);

export const starterDeal = (game: GameId, chance: number): number =>
  provedDeal(STARTERS, (TABLES as Record<string, string>)[game]!, Math.floor(chance * STARTERS.length));
export const hasStarters = (game: GameId): boolean => game in TABLES;
