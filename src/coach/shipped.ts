/**
 * Deals of each level that come with the game, so that a new deal never waits for the worker.
 * `scripts/level-deals.ts` writes them: for each game and level, the gaps between deal numbers, in base 36.
 */
import type { GameId } from '../engine/games';
import type { Level } from './levels';
import TABLES from './shipped.json' with { type: 'json' };

export const FIRST_SHIPPED = 1_000_000;

type Table = Partial<Record<Level, string>>;

/** A game with no choices has only easy deals. */
export function shippedDeals(game: GameId): { deal: number; level: Level }[] {
  return Object.entries(TABLES[game] as Table).flatMap(([level, gaps]) => {
    let deal = FIRST_SHIPPED;
    return gaps.split(' ').map((gap) => ({ deal: (deal += parseInt(gap, 36)), level: level as Level }));
  });
}

/**
 * `chance` is from 0 up to 1. None of `lately` is dealt, which lists the newest last; if that leaves none,
 * it is the one played longest ago.
 */
export function shippedDeal(
  game: GameId,
  choice: Level | 'winnable',
  chance: number,
  lately: readonly number[] = [],
): { deal: number; level: Level } {
  const all = shippedDeals(game);
  const ofLevel = all.filter(({ level }) => level === choice);
  const among = ofLevel.length > 0 ? ofLevel : all;
  const turns = among.map(({ deal }) => lately.lastIndexOf(deal));
  const earliest = Math.min(...turns);
  const fresh = among.filter((_, at) => turns[at] === earliest);
  return fresh[Math.floor(chance * fresh.length)]!;
}
