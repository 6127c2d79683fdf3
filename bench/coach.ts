/** What the coach costs, against the solver's own shortest line on the same deals in the same run. */
import { findDeal } from '../src/coach/findDeal';
import { LEVELS } from '../src/coach/levels';
import { rate } from '../src/coach/rate';
import { GAMES } from '../src/engine/games';
import { deal, type Position } from '../src/engine/position';
import { hasChoices } from '../src/engine/rules';
import { numberedDeck } from '../src/engine/shuffle';
import { solve, solveShortest } from '../src/solver/solve';
import { printTable, total } from './figures';

const DEALS = 300;
const SEARCHES = 5;

function timed(work: () => unknown): number {
  const from = performance.now();
  work();
  return performance.now() - from;
}

export function benchCoach(): void {
  const starts: Position[] = Array.from({ length: DEALS }, (_, at) =>
    deal(GAMES.relaxed.rules, numberedDeck(at + 1)),
  );
  const winnable = starts.filter((start) => solve(start).verdict === 'winnable');
  // In turns, so that a busy machine slows both alike.
  const times = winnable.map(
    (start) => [timed(() => rate(start)), timed(() => solveShortest(start))] as const,
  );
  const [rating, line] = [total(times.map(([ms]) => ms)), total(times.map(([, ms]) => ms))];
  printTable(
    `Rating the ${winnable.length} winnable Relaxed deals among the first ${DEALS}`,
    ['Rating (ms)', 'Shortest line (ms)', 'Shortest lines for one rating (at most 5)'],
    [[rating / winnable.length, line / winnable.length, rating / line]],
  );

  const games = Object.values(GAMES).filter(({ rules }) => hasChoices(rules));
  printTable(
    `Finding a spare deal, mean of ${SEARCHES} searches (ms)`,
    ['Game', ...LEVELS],
    games.map(({ id, rules }) => [
      id,
      ...LEVELS.map((choice) => {
        const search = (_: unknown, at: number): number =>
          timed(() => findDeal({ rules, choice, from: (at + 2) * 1e6 }));
        return total(Array.from({ length: SEARCHES }, search)) / SEARCHES;
      }),
    ]),
  );
}
