/** Sets the coach to follow the table. */
import { liveRun, type App } from '../state';
import { followDeals } from './dealFacts';
import { giveHint, solveLive } from './hints';
import { followLosses } from './losses';
import { followTries } from './tries';
import { warnAgainst } from './warning';

export function startCoach(app: App): void {
  app.store.subscribe((state, before) => liveRun(state) !== liveRun(before) && solveLive(app));
  app.store.subscribe(({ hint }, before) => hint === 'wanted' && before.hint !== hint && giveHint(app));
  if (app.store.getState().hint === 'wanted') giveHint(app);
  else solveLive(app);
  app.holdsBack = (move) => warnAgainst(app, move);
  followDeals(app);
  followLosses(app);
  followTries(app);
}
