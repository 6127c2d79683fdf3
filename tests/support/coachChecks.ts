/** The coach's independent checks, at any size: a sample in `npm test`, the whole in `tests/soak/coach.ts`. */
import assert from 'node:assert/strict';
import { findDeal } from '../../src/coach/findDeal';
import { generatePuzzle } from '../../src/coach/puzzles/generate';
import { costOf } from '../../src/coach/reasons/reason';
import { turningPoint } from '../../src/coach/review';
import { successors } from '../../src/engine/moves';
import { deal } from '../../src/engine/position';
import { numberedDeck, seeded } from '../../src/engine/shuffle';
import { formatPosition } from '../../src/notation/position';
import { searchPlainly } from '../../src/solver/general/search';
import { checkReason } from './checkReason';
import { playAsPerson } from './person';

/** Far from the deals on which the levels were set, which lie below 500,000, and from the shipped ones. */
const FRESH = 700_000_000;

/** The share of games that the independent player wins on deals of one level. */
export function personWins(rules, level, deals, tries) {
  const random = seeded('person');
  let [wins, found] = [0, 0];
  for (let from = FRESH; found < deals;) {
    const next = findDeal({ rules, choice: level, from });
    from = next?.level === level ? next.deal + 1 : from + 100_000;
    if (next?.level !== level) continue;
    found++;
    const start = deal(rules, numberedDeck(next.deal));
    for (let tried = 0; tried < tries; tried++) wins += Number(playAsPerson(start, random).won);
  }
  return wins / (deals * tries);
}

/** Plays until `count` winnable deals have been lost, checks the reason for each, and returns their kinds. */
export function checkLosses(rules, count) {
  const random = seeded('losses');
  const kinds = [];
  for (let number = FRESH; kinds.length < count; number++) {
    const start = deal(rules, numberedDeck(number));
    const { won, moves } = playAsPerson(start, random);
    const point = won ? null : turningPoint({ start, moves });
    if (point?.kind !== 'move') continue;
    const reason = costOf(point.position, moves[point.index]);
    try {
      checkReason(point.position, moves[point.index], reason);
    } catch (cause) {
      throw new Error(`Untrue of deal ${number}, move ${point.index + 1}: ${JSON.stringify(reason)}`, {
        cause,
      });
    }
    kinds.push(reason.kind);
  }
  return kinds;
}

export function checkPuzzle(strength, seed) {
  const position = generatePuzzle(strength, seed);
  const verdicts = successors(position).map(({ next }) => searchPlainly(next, Infinity).verdict);
  assert(verdicts.length >= 3, formatPosition(position));
  assert.deepEqual(
    verdicts.filter((verdict) => verdict !== 'unwinnable'),
    ['winnable'],
    formatPosition(position),
  );
}
