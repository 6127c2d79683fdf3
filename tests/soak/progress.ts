/** `npm run soak:progress -- [STEPS] [SEED]`: three tabs, three devices, and two in one attempt, against plain models of the rules. */
import { driveThreeDevices } from '../support/threeDevices';
import { driveThreeTabs } from '../support/threeTabs';
import { driveTwoDevices } from '../support/twoDevices';

const [steps = '100000', seed = 'soak'] = process.argv.slice(2);
const RUN = 10_000;

for (let from = 0; from < Number(steps); from += RUN) {
  const length = Math.min(RUN, Number(steps) - from);
  console.log(JSON.stringify(await driveThreeTabs(`${seed} ${from}`, length)));
  // A step of a device is a whole game.
  console.log(JSON.stringify(await driveThreeDevices(`${seed} ${from}`, length / 10)));
  console.log(JSON.stringify(await driveTwoDevices(`${seed} ${from}`, length / 10)));
}
console.log(`No difference in ${steps} steps.`);
