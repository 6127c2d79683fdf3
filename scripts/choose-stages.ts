/** Finds cards for each stage of the journey that has none yet. */
import { formatGoal } from '../src/notation/goals';
import { formatPosition } from '../src/notation/position';
import { PLANS } from './challenges/plan';
import { search } from './challenges/search';
import { fillTable, quickPar } from './challenges/table';

const SEARCHES = 20;
/** A goal that leaves most of the cards standing must still take some play. */
const LEAST_PAR_OF_A_GOAL = 10;

fillTable('src/challenges/stages.json', PLANS.length, (index) => {
  const plan = PLANS[index]!;
  for (let tried = 0; tried < SEARCHES; tried++) {
    const run = search(plan, `stage-${index + 1}-${tried}`);
    const par = run && quickPar(run);
    if (!par || (run.goal && par < LEAST_PAR_OF_A_GOAL)) continue;
    const boards = [run.position, ...run.ahead].map((board) => formatPosition(board));
    return { game: plan.game, boards, ...(run.goal && { goal: formatGoal(run.goal) }), par };
  }
  console.error(`No cards were found for stage ${index + 1}. Ask less of it in the plan.`);
  process.exitCode = 1;
  return null;
});
