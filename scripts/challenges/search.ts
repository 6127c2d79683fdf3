import { GAMES } from '../../src/engine/games';
import { removals } from '../../src/engine/outcome';
import type { Position } from '../../src/engine/position';
import { seeded } from '../../src/engine/shuffle';
import type { Run } from '../../src/play/run';
import { fitOf } from './fit';
import { layOut, withTwoSwapped } from './layOut';
import type { Plan } from './plan';

const FRESH_STARTS = 40;
const SWAPS = 500;
/** A few rounds guide the search. Boards that pass them may have been lucky, so many more have the last word. */
const ROUNDS = { guide: 16, confirm: 160 };

/** Takes the best of some shuffles, then swaps two cards at a time, and keeps each swap that makes it no worse. */
export function search(plan: Plan, seed: string): Run | null {
  const random = seeded(seed);
  const { rules } = GAMES[plan.game];
  let best: Position[] = [];
  let least = Infinity;
  for (let step = 0; step < FRESH_STARTS + SWAPS; step++) {
    const changed = Math.floor(random() * best.length);
    const boards =
      step < FRESH_STARTS || best.length === 0
        ? plan.sizes.map((size) => layOut(rules, size, random))
        : best.map((board, at) => (at === changed ? withTwoSwapped(board, random) : board));
    // A stage opens on something to do.
    if (boards.some((board) => removals(board).length === 0)) continue;
    let fit = fitOf(boards, plan, ROUNDS.guide, `${seed}-${step}`);
    if (fit.flaws <= least && fit.flaws < Math.min(0.05, plan.taught[1] / 2)) {
      fit = fitOf(boards, plan, ROUNDS.confirm, seed);
      if (fit.flaws === 0) return { position: boards[0]!, ahead: boards.slice(1), goal: fit.goal };
    }
    // The slack keeps one lucky measure from barring every later step.
    if (fit.flaws <= least) [best, least] = [boards, fit.flaws];
    else least += 0.002;
  }
  return null;
}
