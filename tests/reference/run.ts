/** `npm run test:reference -- DIR`: the engine and the solver against results from other programs. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { GAMES } from '../../src/engine/games';
import { goalValue } from '../../src/engine/goals';
import { play } from '../../src/engine/moves';
import { isWon, outcomeOf } from '../../src/engine/outcome';
import { deal } from '../../src/engine/position';
import { parseGameKey } from '../../src/notation/rules';
import { solveGoal } from '../../src/solver/goal';
import { solve, solveShortest, winWithin } from '../../src/solver/solve';
import { after, legal, words } from '../support/positions';

const folder = process.argv[2];
function lines(name) {
  const file = folder && resolve(process.env.INIT_CWD ?? '.', folder, name);
  if (!file || !existsSync(file)) {
    console.error(`${file ?? 'The folder'} is missing. Usage: npm run test:reference -- DIR`);
    process.exit(2);
  }
  const all = readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean);
  assert.ok(all.length > 1, `${file} holds no results`);
  return all;
}

function table(name) {
  const [columns, ...rows] = lines(name).map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])));
}

const playouts = ['playouts.jsonl', 'family-playouts.jsonl'].flatMap(lines).map((line) => JSON.parse(line));
const [decks, family, goals] = ['decks.tsv', 'family.tsv', 'goals.tsv'].map(table);

test(`the legal moves and the ends of ${playouts.length} recorded games`, () => {
  for (const { game, deck, steps, end } of playouts) {
    let position = deal(GAMES[game].rules, words(deck));
    for (const step of steps) {
      assert.deepEqual(
        legal(position),
        step.legal.toSorted(),
        `${game} ${deck}, after ${position.moves} moves`,
      );
      position = after(position, step.play);
    }
    assert.equal(outcomeOf(position), end === 'won' ? 'won' : 'stuck', `${game} ${deck}`);
  }
});

const verdictColumns = [decks, family].flatMap((rows) =>
  Object.keys(rows[0])
    .filter((column) => !['deck', 'relaxed_shortest'].includes(column))
    .map((key) => [key, rows]),
);

for (const [key, rows] of verdictColumns) {
  test(`${key}: the verdicts of ${rows.length} decks`, (context) => {
    const decided = { winnable: 0, unwinnable: 0 };
    for (const row of rows) {
      const start = deal(parseGameKey(key).value.rules, words(row.deck));
      const { verdict, moves } = solve(start);
      assert.notEqual(verdict, 'unknown', row.deck);
      if (row[key] === 'unknown') decided[verdict]++;
      else assert.equal(verdict, row[key], row.deck);
      assert.equal(isWon(moves.reduce(play, start)), verdict === 'winnable', row.deck);
    }
    if (decided.winnable + decided.unwinnable > 0)
      context.diagnostic(`undecided in the file: ${JSON.stringify(decided)}`);
  });
}

test(`relaxed: the shortest lengths of ${decks.length} decks`, () => {
  for (const row of decks) {
    const start = deal(GAMES.relaxed.rules, words(row.deck));
    const { moves, shortest } = solveShortest(start);
    const wins = row.relaxed === 'winnable';
    assert.deepEqual(
      [moves.length, shortest, isWon(moves.reduce(play, start))],
      [Number(row.relaxed_shortest), wins, wins],
      row.deck,
    );
  }
});

const SAMPLE = 100;

test(`relaxed: ${SAMPLE} of those lengths again, as a limit on moves and as a goal's line that clears the board`, () => {
  for (const row of decks.filter(({ relaxed }) => relaxed === 'winnable').slice(0, SAMPLE)) {
    const start = deal(GAMES.relaxed.rules, words(row.deck));
    const fewest = Number(row.relaxed_shortest);
    const { moves, shortest } = solveGoal(
      start,
      { kind: 'score', target: 5 },
      { shortest: true, clear: true },
    );
    assert.deepEqual(
      [moves.length, shortest, winWithin(start, fewest).moves.length, winWithin(start, fewest - 1).verdict],
      [fewest, true, fewest, 'unwinnable'],
      row.deck,
    );
  }
});

for (const [column, goal] of Object.entries({
  score: { kind: 'score' },
  aces: { kind: 'rank', rank: 'A' },
})) {
  test(`the most ${column} of ${goals.length} decks`, () => {
    for (const row of goals) {
      const start = deal(GAMES.relaxed.rules, words(row.deck), { emptyWaste: true });
      const most = Number(row[column]);
      const [any, short] = [false, true].map((shortest) => solveGoal(start, goal, { shortest }));
      for (const { moves, value, best } of [any, short]) {
        const gained = goalValue(goal, start, moves.reduce(play, start));
        assert.deepEqual([value, gained, best], [most, most, true], row.deck);
      }
      assert.ok(short.shortest && short.moves.length <= any.moves.length, row.deck);
    }
  });
}
