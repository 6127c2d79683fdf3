/** `npm run test:reference -- DIR`: the engine and the solver against results from other programs. */
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { GAMES, GAME_IDS } from '../../src/engine/games';
import { play } from '../../src/engine/moves';
import { isWon, outcomeOf } from '../../src/engine/outcome';
import { deal } from '../../src/engine/position';
import { solve, solveShortest } from '../../src/solver/solve';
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

const playouts = lines('playouts.jsonl').map((line) => JSON.parse(line));
const [columns, ...table] = lines('decks.tsv').map((line) => line.split('\t'));
const decks = table.map((row) => Object.fromEntries(columns.map((name, index) => [name, row[index]])));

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

for (const id of GAME_IDS) {
  test(`${id}: the verdicts of ${decks.length} decks`, (context) => {
    const decided = { winnable: 0, unwinnable: 0 };
    for (const row of decks) {
      const start = deal(GAMES[id].rules, words(row.deck));
      const { verdict, moves } = solve(start);
      assert.notEqual(verdict, 'unknown', row.deck);
      if (row[id] === 'unknown') decided[verdict]++;
      else assert.equal(verdict, row[id], row.deck);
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
