/** Sets the coach to follow the table. */
import { liveRun, type App } from '../state';
import { followDeals } from './dealFacts';
import { solveLive } from './hints';
import { followLosses } from './losses';
import { followTries } from './tries';

export function startCoach(app: App): void {
  app.store.subscribe((state, before) => liveRun(state) !== liveRun(before) && solveLive(app));
  solveLive(app);
  followDeals(app);
  followLosses(app);
  followTries(app);
}
