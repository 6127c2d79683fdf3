/** `npm run soak:coach [levels] [reasons] [puzzles]` prints the figures of `docs/coach.md`, and fails below their bars. */
import assert from 'node:assert/strict';
import { printTable } from '../../bench/figures';
import { LEVELS } from '../../src/coach/levels';
import { generatePuzzle } from '../../src/coach/puzzles/generate';
import { GAMES } from '../../src/engine/games';
import { hasChoices } from '../../src/engine/rules';
import { DAILY_STRENGTH, STRENGTHS } from '../../src/notation/puzzles';
import { checkLosses, checkPuzzle, checkWrongMoves, personWins } from '../support/coachChecks';

const games = Object.values(GAMES).filter(({ rules }) => hasChoices(rules));
const percent = (share) => `${Math.round(share * 100)}%`;

/** The reasons that name the cards in the way. */
const VISIBLE = ['stranded', 'short', 'deadlock', 'buried', 'odd', 'tangle', 'blocked'];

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
    const count = 40;
    const puzzles = Array.from({ length: count / 2 }, (_, seed) =>
      generatePuzzle(DAILY_STRENGTH, String(seed)),
    );
    const rows = [
      ...games.map(({ id, rules }) => ({ id, losses: checkLosses(rules, count) })),
      { id: 'puzzles', losses: puzzles.flatMap(checkWrongMoves) },
    ];
    const visible = (losses) => losses.filter(({ kind }) => VISIBLE.includes(kind)).length / losses.length;
    for (const field of ['kind', 'habit']) {
      const names = [...new Set(rows.flatMap(({ losses }) => losses.map((loss) => loss[field])))].sort();
      printTable(
        `Losing moves by ${field}, each checked`,
        ['Game', ...names.map((name) => name ?? 'none'), 'Visible cause'],
        rows.map(({ id, losses }) => [
          id,
          ...names.map((name) => losses.filter((loss) => loss[field] === name).length),
          percent(visible(losses)),
        ]),
      );
    }
    const share = visible(
      rows.flatMap(({ id, losses }) => (GAMES[id]?.rules.match === 'thirteen' ? losses : [])),
    );
    console.log(`\nA visible cause, in the sum-of-13 games: ${percent(share)}`);
    assert(share >= 0.8);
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
