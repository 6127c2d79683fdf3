/** Looks through numbered deals for one that can be won, or for one of a level. */
import { deal, type Position } from '../engine/position';
import { hasChoices, type Rules } from '../engine/rules';
import { MAX_DEAL, numberedDeck } from '../engine/shuffle';
import { solve } from '../solver/solve';
import { LEVELS, type Level } from './levels';
import { levelOf, winShares } from './rate';

export interface DealSearch {
  readonly rules: Rules;
  readonly choice: Level | 'winnable';
  /** The first deal number to try. */
  readonly from: number;
}

/** A deal that is proved winnable. It has no level where the game has no choices. */
export interface FoundDeal {
  readonly deal: number;
  readonly level: Level | null;
}

/** Work is counted in glances, of some 50 microseconds each, so that a search ends in a few seconds. */
const BUDGET = 40_000;
const COSTS = { glance: 1, verdict: 10, rating: 100, undecided: 1000 };
/** A deal that is slow to decide is passed over: there are plenty of others. */
const LIMIT = 100_000;

/** What share of one game by each player makes a deal worth rating. Most deals fail at this glance. */
const PROMISING: Record<Level, (share: number) => boolean> = {
  easy: (share) => share === 1,
  medium: (share) => share > 0,
  hard: (share) => share < 1,
  expert: (share) => share === 0,
};

export const mayBe = (level: Level, position: Position): boolean =>
  PROMISING[level](winShares(position, 1).all);

const distance = (a: Level, b: Level): number => Math.abs(LEVELS.indexOf(a) - LEVELS.indexOf(b));

/** Where the level is too rare, the nearest that turned up; null if no winnable deal did. */
export function findDeal({ rules, choice, from }: DealSearch): FoundDeal | null {
  const wanted = choice === 'winnable' || !hasChoices(rules) ? null : choice;
  let nearest: { deal: number; level: Level } | null = null;
  for (let number = from, work = 0; work < BUDGET; number = (number % MAX_DEAL) + 1) {
    const position = deal(rules, numberedDeck(number));
    work += COSTS.glance;
    if (wanted && nearest && !mayBe(wanted, position)) continue;
    const { verdict } = solve(position, LIMIT);
    work += verdict === 'unknown' ? COSTS.undecided : COSTS.verdict;
    if (verdict !== 'winnable') continue;
    if (!hasChoices(rules)) return { deal: number, level: null };
    const level = levelOf(winShares(position));
    work += COSTS.rating;
    if (!wanted || level === wanted) return { deal: number, level };
    if (!nearest || distance(level, wanted) < distance(nearest.level, wanted))
      nearest = { deal: number, level };
  }
  return nearest;
}
