/** What the table and the coach tell progress. */
import type { Position } from '../../engine/position';
import type { Attempt, DealFacts } from '../../progress/attempt';
import type { Aid } from '../../progress/savedAttempt';
import { isRecorded } from '../../progress/ways';
import type { App, State } from '../state';
import { dispatch } from '../update';

export const earnsStars = (attempt: Attempt): boolean => isRecorded(attempt) || !!attempt.history.start.goal;

/** Whether aid would cost the attempt at the table any. */
export const costsStars = ({ attempt }: State): boolean =>
  earnsStars(attempt) && !attempt.hinted && !attempt.watched && !attempt.win;

/** To the attempt at the table. */
export const noteAid = (app: App, aid: Aid, patch?: Partial<State>): void =>
  dispatch(app, { kind: 'aid', aid }, patch);

/** At any time, also after the win or when another attempt is at the table: stars and statistics follow. */
export const noteDeal = (app: App, id: string, facts: Partial<DealFacts>): void =>
  dispatch(app, { kind: 'learn', id, facts });

/** From now on no attempt that begins at one of these positions earns a win or a best. */
export const noteWatched = (app: App, ...starts: Position[]): void =>
  dispatch(app, { kind: 'watch', starts });
