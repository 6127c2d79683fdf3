/** `npm run soak:coach [levels] [reasons] [puzzles]` prints the tables of `docs/coach.md`, and fails below their bars. */
import assert from 'node:assert/strict';
import { printTable } from '../../bench/figures';
import { LEVELS } from '../../src/coach/levels';
import { STRENGTHS } from '../../src/coach/puzzles/strengths';
import { GAMES } from '../../src/engine/games';
import { hasChoices } from '../../src/engine/rules';
import { checkLosses, checkPuzzle, personWins } from '../support/coachChecks';

const games = Object.values(GAMES).filter(({ rules }) => hasChoices(rules));
const percent = (share) => `${Math.round(share * 100)}%`;

const PARTS = {
  levels() {
    const rows = games.map(({ id, rules }) => ({
      id,
      wins: LEVELS.map((level) => personWins(rules, level, 100, 3)),
    }));
    printTable(
      'Games won by the independent player',
      ['Game', ...LEVELS],
      rows.map(({ id, wins }) => [id, ...wins.map(percent)]),
    );
    for (const { id, wins } of rows) {
      assert(wins[0] >= 0.7 && wins[3] <= 0.1, `${id} misses a bar`);
      assert(
        wins.every((share, at) => at === 0 || share < wins[at - 1]),
        `${id} does not fall level by level`,
      );
    }
  },
  reasons() {
    const rows = games.map(({ id, rules }) => ({
      id,
      rules,
      kinds: checkLosses(rules, 1000 / games.length),
    }));
    const names = [...new Set(rows.flatMap(({ kinds }) => kinds))].sort();
    const specific = (kinds) => kinds.filter((kind) => kind !== 'stuck').length / kinds.length;
    printTable(
      'Reasons for 1,000 losing moves, each checked',
      ['Game', ...names, 'Specific'],
      rows.map(({ id, kinds }) => [
        id,
        ...names.map((name) => kinds.filter((kind) => kind === name).length),
        percent(specific(kinds)),
      ]),
    );
    const share = specific(rows.flatMap(({ rules, kinds }) => (rules.match === 'thirteen' ? kinds : [])));
    console.log(`\nSpecific, in the sum-of-13 games: ${percent(share)}`);
    assert(share >= 0.7);
  },
  puzzles() {
    for (let seed = 0; seed < 1000; seed++) checkPuzzle(STRENGTHS[seed % STRENGTHS.length], String(seed));
    console.log('\nEach of 1,000 puzzles has exactly one winning move by the general search.');
  },
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  assert(Object.hasOwn(PARTS, name), `The parts are ${Object.keys(PARTS).join(', ')}.`);
  PARTS[name]();
}
