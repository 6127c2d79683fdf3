import { expect, test } from 'vitest';
import { BOUNDS } from '../../src/solver/packed/shortest/shorten';
import { goalCase } from '../support/goalCases';
import { RULE_SETS } from '../support/ruleSets';
import { smallPosition } from '../support/smallPositions';
import { FILTERS, checkGoal, checkSolver } from '../support/solverChecks';

const rare = (tally, names, least) => names.filter((name) => !(tally[name] >= least));

test('under every set of rules, the solver and each filter, bound and dominance rule agree with plain search', () => {
  const tally = {};
  for (let seed = 0; seed < 8; seed++) {
    RULE_SETS.forEach((rules, index) =>
      checkSolver(smallPosition(rules, `${seed} ${index}`, 15), tally, 400),
    );
  }
  const shortCuts = [...FILTERS, ...BOUNDS].map((kind) => kind.name);
  expect(rare(tally, ['winnable', 'unwinnable'], 250)).toEqual([]);
  expect(
    rare(tally, [...shortCuts, 'OpenStock', 'FaceDownStock', 'ThreeWastes', 'threesWon', 'threesLost'], 20),
  ).toEqual([]);
});

test('from half-played positions, goals agree with plain search', () => {
  const tally = {};
  for (let seed = 0; seed < 300; seed++) checkGoal(...goalCase(seed, 14), tally, 500);
  expect(rare(tally, ['reached', 'cleared', 'standing', 'BoardBound', 'ScoreBound'], 25)).toEqual([]);
  expect(tally.longer ?? 0).toBeLessThan(tally.shortest / 20);
});
