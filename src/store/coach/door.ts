/** The table's door to the coach, all of which loads after the first move is possible. */
import { outcomeNow } from '../../progress/attempt';
import { noteHint } from './facts';
import { withLate } from '../page/late';
import type { App } from '../state';

type Coach = typeof import('./hints');

const load = (): Promise<Coach> => import('./hints');

/** Once it is here it is called directly, so that a hint that is ready is drawn in the frame of its key. */
const running = new WeakMap<App, Coach>();

function run(app: App, coach: Coach): Coach {
  if (!running.has(app)) coach.start(app);
  running.set(app, coach);
  return coach;
}

/** If it cannot be loaded, nothing is said until the player asks it for something. */
export const startCoach = (app: App): Promise<void> =>
  app.platform.load(load).then(
    (coach) => void run(app, coach),
    () => undefined,
  );

const asking =
  (action: 'giveHint' | 'goBack' | 'openReview') =>
  async (app: App): Promise<void> => {
    const coach = running.get(app);
    return coach ? coach[action](app) : withLate(app, load, (loaded) => run(app, loaded)[action](app));
  };

export function askHint(app: App): void {
  if (outcomeNow(app.store.getState().attempt) !== 'playing') return;
  noteHint(app, { selected: null, hint: 'wanted' });
  void asking('giveHint')(app);
}

/** Back to the last winnable position, by ordinary undo. */
export const goBack = asking('goBack');
export const openReview = asking('openReview');
