/** How often the independent simulated player of the tests wins the shipped challenges. */
import type { Challenge } from '../src/challenges/challenge';
import { DAILY_GOALS, dailyGoal } from '../src/challenges/dailyGoal';
import { PLACES, stagesOf } from '../src/challenges/journey';
import { stageOf } from '../src/challenges/stages';
import { seeded } from '../src/engine/shuffle';
import { addDays } from '../src/notation/dates';
import { advance, canPlay, NEXT_BOARD, outcomeOfRun, type Run } from '../src/play/run';
import { playAsPerson } from '../tests/support/person';

const random = seeded('challenges');

/** The player heeds no goal: it plays each board to its end, and goes on to the next. */
function wins(run: Run): boolean {
  for (const move of playAsPerson(run.position, random).moves)
    if (canPlay(run, move)) run = advance(run, move);
  return canPlay(run, NEXT_BOARD) ? wins(advance(run, NEXT_BOARD)) : outcomeOfRun(run) === 'won';
}

function report(name: string, challenges: readonly Challenge[], rounds: number): void {
  const shares = challenges.map(
    ({ run }) => Array.from({ length: rounds }, () => wins(run)).filter(Boolean).length / rounds,
  );
  const mean = (numbers: readonly number[]): number =>
    numbers.reduce((sum, each) => sum + each) / numbers.length;
  const won = Math.round(100 * mean(shares));
  console.log(
    `${name.padEnd(12)}${won}% won, mean par ${Math.round(mean(challenges.map(({ par }) => par)))}`,
  );
}

export function benchChallenges(): void {
  for (const place of PLACES) report(place, stagesOf(place).map(stageOf), 100);
  for (const [weekday, name] of [
    'Monday',
    'Tuesday',
    'Wednesday',
    'Thursday',
    'Friday',
    'Saturday',
    'Sunday',
  ].entries()) {
    const dates = Array.from({ length: DAILY_GOALS.length / 7 }, (_, week) =>
      addDays(DAILY_GOALS.monday, 7 * week + weekday),
    );
    report(name, dates.map(dailyGoal), 6);
  }
}
