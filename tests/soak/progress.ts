/** `npm run soak:progress -- [STEPS] [SEED]`: three tabs against a plain model of the rules. */
import { driveThreeTabs } from '../support/threeTabs';

const [steps = '100000', seed = 'soak'] = process.argv.slice(2);
const RUN = 10_000;

for (let from = 0; from < Number(steps); from += RUN)
  console.log(JSON.stringify(await driveThreeTabs(`${seed} ${from}`, Math.min(RUN, Number(steps) - from))));
console.log(`No difference in ${steps} steps.`);
