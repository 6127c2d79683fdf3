/** How many deals of a set of rules can be won, from a seeded sample. */
import { deal } from '../engine/position';
import { hasChoices, type Rules } from '../engine/rules';
import { numberedDeck } from '../engine/shuffle';
import { solve } from '../solver/solve';
import { winShares } from './rate';

export interface Odds {
  /** How many deals were tried, and of those how many are proved winnable and how many undecided. */
  readonly deals: number;
  readonly winnable: number;
  readonly unknown: number;
  /** How many of the deals sensible play wins, on average. */
  readonly sensible: number;
}

const DEALS = 1000;
const REPORT_EVERY = 100;
const LIMIT = 100_000;
/** Rules whose deals are slow to decide get a smaller sample. */
const MOST_UNKNOWN = 20;

/** Tries the deals numbered from 1, and reports the count so far as it goes. */
export function oddsOf(rules: Rules, report: (odds: Odds) => void = () => {}, most: number = DEALS): Odds {
  const odds = { deals: 0, winnable: 0, unknown: 0, sensible: 0 };
  while (odds.deals < most && odds.unknown < (MOST_UNKNOWN * most) / DEALS) {
    const position = deal(rules, numberedDeck(++odds.deals));
    const { verdict } = solve(position, LIMIT);
    if (verdict !== 'unwinnable') {
      odds[verdict]++;
      odds.sensible += hasChoices(rules) ? winShares(position, 1).sensible : 1;
    }
    if (odds.deals % REPORT_EVERY === 0) report({ ...odds });
  }
  return odds;
}
