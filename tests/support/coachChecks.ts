/** The coach's independent checks, at any size: a sample in `npm test`, the whole in `tests/soak/coach.ts`. */
import assert from 'node:assert/strict';
import { findDeal } from '../../src/coach/findDeal';
import { generatePuzzle } from '../../src/coach/puzzles/generate';
import { habitOf } from '../../src/coach/habits';
import { spentIn } from '../../src/coach/reasons/lit';
import { costOf } from '../../src/coach/reasons/reason';
import { betterMoves } from '../../src/coach/remedy';
import { turningPoint } from '../../src/coach/review';
import { successors } from '../../src/engine/moves';
import { deal } from '../../src/engine/position';
import { numberedDeck, seeded } from '../../src/engine/shuffle';
import { formatPosition } from '../../src/notation/position';
import { runOn } from '../../src/play/run';
import { searchPlainly } from '../../src/solver/general/search';
import { checkHabit, checkReason } from './checkReason';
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

/** Checks the reason and the habit of a losing move, and returns their names. */
export function checkLoss(position, move) {
  const reason = costOf(runOn(position), move);
  const habit = habitOf({
    position,
    move,
    better: betterMoves(runOn(position), move),
    spent: spentIn(reason),
  });
  try {
    checkReason(position, move, reason);
    if (habit) checkHabit(position, move, habit);
  } catch (cause) {
    throw new Error(`Untrue of ${JSON.stringify([formatPosition(position), move, reason, habit])}`, {
      cause,
    });
  }
  return { kind: reason.kind, habit };
}

/** Plays until `count` winnable deals have been lost, and checks each loss. */
export function checkLosses(rules, count) {
  const random = seeded('losses');
  const losses = [];
  for (let number = FRESH; losses.length < count; number++) {
    const start = deal(rules, numberedDeck(number));
    const { won, moves } = playAsPerson(start, random);
    const point = won ? null : turningPoint({ start: runOn(start), moves });
    if (point?.kind === 'move') losses.push(checkLoss(point.run.position, moves[point.index]));
  }
  return losses;
}

/** Checks each wrong first move of a puzzle. */
export const checkWrongMoves = (position) =>
  successors(position)
    .filter(({ next }) => searchPlainly(next, Infinity).verdict === 'unwinnable')
    .map(({ move }) => checkLoss(position, move));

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
