/** Writes the table of easy deals. A released table is permanent, though the simulated players may change. */
import { writeFileSync } from 'node:fs';
import TABLES from '../src/challenges/dailies.json' with { type: 'json' };
import { BLOCK, DAILIES, EASY_DEALS, provedDeal } from '../src/challenges/provedDeals';
import { mayBe } from '../src/coach/findDeal';
import { levelOf, winShares } from '../src/coach/rate';
import { GAMES } from '../src/engine/games';
import { deal, type Position } from '../src/engine/position';
import { numberedDeck } from '../src/engine/shuffle';
import { solve } from '../src/solver/solve';

/** Well above the bar of Easy, since this is the deal that anyone can win. */
const LEAST_SHARE = 0.97;

const dealt = (number: number): Position => deal(GAMES.relaxed.rules, numberedDeck(number));

function placeOf(day: number): number {
  if (levelOf(winShares(dealt(provedDeal(TABLES.relaxed, day)))) === 'easy') return 0;
  for (let place = 1; place < EASY_DEALS.block; place++) {
    const position = dealt(EASY_DEALS.first + day * EASY_DEALS.block + place);
    const isEasy = mayBe('easy', position) && winShares(position).all >= LEAST_SHARE;
    if (isEasy && solve(position).verdict === 'winnable') return place;
  }
  throw new Error(`No easy deal in the block of day ${day}.`);
}

const table = Array.from({ length: DAILIES.length }, (_, day) =>
  placeOf(day).toString(BLOCK).padStart(2, '0'),
);
writeFileSync(new URL('../src/challenges/easyDeals.json', import.meta.url), `"${table.join('')}"\n`);
