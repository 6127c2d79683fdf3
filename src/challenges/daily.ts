import type { GameId } from '../engine/games';
import { dayNumber } from '../notation/dates';
import TABLES from './dailies.json' with { type: 'json' };
import EASY_TABLE from './easyDeals.json' with { type: 'json' };
import { BLOCK, DAILIES, EASY_DEALS, provedDeal } from './provedDeals';

const FIRST_DAY = dayNumber('2026-01-01');

/** Outside the tables' eleven years the calendar wraps round. */
function entryOf(date: string): number {
  const { length } = DAILIES;
  return (((dayNumber(date) - FIRST_DAY) % length) + length) % length;
}

export const dailyDeal = (game: GameId, date: string): number => provedDeal(TABLES[game], entryOf(date));

/** Of Relaxed Pyramid. Null where that date's daily is Easy, and so is its own easy deal. */
export function easyDeal(date: string): number | null {
  const entry = entryOf(date);
  const place = parseInt(EASY_TABLE.slice(2 * entry, 2 * entry + 2), BLOCK);
  return place === 0 ? null : EASY_DEALS.first + entry * EASY_DEALS.block + place;
}
