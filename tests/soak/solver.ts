/** `npm run soak:solver -- [POSITIONS] [SEED]`: the comparison of the property tests, at length and on larger positions. */
import { goalCase } from '../support/goalCases';
import { RULE_SETS } from '../support/ruleSets';
import { smallPosition } from '../support/smallPositions';
import { checkGoal, checkSolver } from '../support/solverChecks';

const [wanted = 100_000, first = 1_000_000] = process.argv.slice(2).map(Number);
if (!(wanted > 0 && first >= 0)) throw new Error('Usage: npm run soak:solver -- [POSITIONS] [SEED]');

const wins = { winnable: 0, unwinnable: 0 };
const goals = {};
for (let seed = first; wins.winnable + wins.unwinnable < wanted; seed++) {
  const [largest, limit] = seed % 101 === 0 ? [26, 20_000] : [17, 1000];
  checkSolver(smallPosition(RULE_SETS[seed % RULE_SETS.length], seed, largest), wins, limit);
  if (seed % 11 === 0) checkGoal(...goalCase(seed / 11, largest), goals, limit);
}
console.log('Positions, and the states at which each short cut applied:', wins, 'Goals:', goals);
console.log(`${wins.winnable + wins.unwinnable} passed, 0 failed`);
