/** What the table and the coach tell progress. */
import type { Position } from '../../engine/position';
import type { Attempt, DealFacts } from '../../progress/attempt';
import type { Coached } from '../../progress/reducer';
import { isRecorded } from '../../progress/ways';
import type { App, State } from '../state';
import { dispatch } from '../update';

export const earnsStars = (attempt: Attempt): boolean => isRecorded(attempt) || !!attempt.history.start.goal;

/** Whether aid would cost the attempt at the table any. */
export const costsStars = ({ attempt }: State): boolean =>
  earnsStars(attempt) && !attempt.hinted && !attempt.watched && !attempt.win;

/** Of the attempt at the table. */
export const noteCoached = (app: App, facts: Coached, patch?: Partial<State>): void =>
  dispatch(app, { kind: 'coach', facts }, patch);

/** It has been shown a move to make, which is all that costs stars. */
export const noteAid = (app: App, id?: string): void =>
  dispatch(app, { kind: 'coach', facts: { hinted: true }, id });

/** At any time, also after the win or when another attempt is at the table: stars and statistics follow. */
export const noteDeal = (app: App, id: string, facts: Partial<DealFacts>): void =>
  dispatch(app, { kind: 'learn', id, facts });

/** From now on no attempt that begins at one of these positions earns a win or a best. */
export const noteWatched = (app: App, ...starts: Position[]): void =>
  dispatch(app, { kind: 'watch', starts });
