/**
 * Writes the shipped deals of each level, and each game's two figures. Run it after a change to the
 * simulated players or the levels; `npm run test:deals` checks the result.
 */
import { writeFileSync } from 'node:fs';
import { mayBe } from '../src/coach/findDeal';
import { LEVELS, type Level } from '../src/coach/levels';
import { oddsOf } from '../src/coach/odds';
import { levelOf, winShares } from '../src/coach/rate';
import { FIRST_SHIPPED } from '../src/coach/shipped';
import { GAME_IDS, GAMES } from '../src/engine/games';
import { deal } from '../src/engine/position';
import { hasChoices, type Rules } from '../src/engine/rules';
import { numberedDeck } from '../src/engine/shuffle';
import { solve } from '../src/solver/solve';

const PER_LEVEL = 32;
const SAMPLE = 2000;

function gapsOf(rules: Rules, level: Level): string {
  const gaps: string[] = [];
  for (let number = FIRST_SHIPPED + 1, last = FIRST_SHIPPED; gaps.length < PER_LEVEL; number++) {
    const position = deal(rules, numberedDeck(number));
    if (hasChoices(rules) && !(mayBe(level, position) && levelOf(winShares(position)) === level)) continue;
    if (solve(position).verdict !== 'winnable') continue;
    gaps.push((number - last).toString(36));
    last = number;
  }
  return gaps.join(' ');
}

function write(name: string, entryOf: (rules: Rules) => object): void {
  const table = Object.fromEntries(GAME_IDS.map((id) => [id, entryOf(GAMES[id].rules)]));
  writeFileSync(new URL(`../src/coach/${name}.json`, import.meta.url), `${JSON.stringify(table, null, 2)}\n`);
}

write('shipped', (rules) =>
  Object.fromEntries(
    (hasChoices(rules) ? LEVELS : LEVELS.slice(0, 1)).map((level) => [level, gapsOf(rules, level)]),
  ),
);
write('figures', (rules) => {
  const { deals, winnable, sensible } = oddsOf(rules, undefined, SAMPLE);
  const share = (count: number): number => Math.round((100 * count) / deals) / 100;
  return { winnable: share(winnable), sensible: share(sensible) };
});
