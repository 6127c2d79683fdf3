/** The cards of an open stock that are left over when as many as can be have partners on the board or in the waste. */
import { before, placeOf, sum } from '../bits';
import { countTables, excess, sidesOf, totalOf } from '../filters/families';
import type { Problem } from '../problem';

export type Unmatched = (shape: number, talon: number, time: number) => number;

export function unmatchedIn(problem: Problem): Unmatched {
  const { filled } = problem.shapes;
  if (problem.toThirteen) {
    const { boardLows, boardHighs, talonLows, talonHighs } = sidesOf(problem);
    return (shape, talon, time) => {
      const waste = talon & before(placeOf(time));
      const lows = excess(talonLows.in(talon ^ waste), boardHighs.in(filled[shape]!) + talonHighs.in(waste));
      const highs = excess(talonHighs.in(talon ^ waste), boardLows.in(filled[shape]!) + talonLows.in(waste));
      return totalOf(lows) + totalOf(highs);
    };
  }
  // Neighbouring ranks: serving the ranks in order, each from the lowest partners left, matches the most.
  const [onBoard, inTalon] = [countTables(problem.boardValues), countTables(problem.talonValues)];
  return (shape, talon, time) => {
    const waste = talon & before(placeOf(time));
    let unmatched = 0;
    /** Of the rank below: partners left over if positive, stock cards still waiting if negative. */
    let carried = 0;
    for (let half = 0; half < 2; half++) {
      const stock = sum(inTalon[half]!, talon ^ waste);
      const others = sum(onBoard[half]!, filled[shape]!) + sum(inTalon[half]!, waste);
      for (let shift = 0; shift < 28; shift += 4) {
        const waiting = (stock >> shift) & 15;
        const partners = (others >> shift) & 15;
        if (carried + partners < 0) {
          unmatched -= carried + partners;
          carried = -partners;
        }
        carried = Math.min(partners, carried + partners - waiting);
      }
    }
    return unmatched;
  };
}
