import type { GameId } from '../engine/games';
import { dayNumber } from '../notation/dates';
import TABLES from './dailies.json' with { type: 'json' };
import { DAILIES, provedDeal } from './provedDeals';

const FIRST_DAY = dayNumber('2026-01-01');

/** The deal of any date. Outside the table's eleven years the calendar wraps round. */
export function dailyDeal(game: GameId, date: string): number {
  const { length } = DAILIES;
  return provedDeal(TABLES[game], (((dayNumber(date) - FIRST_DAY) % length) + length) % length);
}
