/** The table's door to the coach, all of which loads after the first move is possible. */
import { outcomeNow } from '../progress/attempt';
import { noteHint } from './facts';
import { withLate } from './late';
import type { App } from './state';

type Coach = typeof import('./thinking');

const load = (): Promise<Coach> => import('./thinking');

/** If it cannot be loaded, nothing is said until the player asks it for something. */
export const startCoach = (app: App): Promise<void> =>
  app.platform.load(load).then(
    (coach) => coach.start(app),
    () => undefined,
  );

const asking =
  (action: 'giveHint' | 'goBack' | 'openReview') =>
  (app: App): Promise<void> =>
    withLate(app, load, (coach) => {
      coach.start(app);
      return coach[action](app);
    });

export function askHint(app: App): void {
  if (outcomeNow(app.store.getState().attempt) !== 'playing') return;
  noteHint(app, { selected: null, hint: 'wanted' });
  void asking('giveHint')(app);
}

/** Back to the last winnable position, by ordinary undo. */
export const goBack = asking('goBack');
export const openReview = asking('openReview');
