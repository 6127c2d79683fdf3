/** What the table and the coach tell progress. */
import type { Position } from '../../engine/position';
import { gameKey } from '../../notation/rules';
import type { DealFacts } from '../../progress/attempt';
import { gamesThrough } from '../../progress/find';
import type { Coached } from '../../progress/reducer';
import type { SavedAttempt } from '../../progress/savedAttempt';
import { isRecorded, wayOf } from '../../progress/ways';
import type { App, State } from '../state';
import { addRecords, dispatch } from '../update';

type Played = Omit<SavedAttempt, 'game'>;

export const earnsStars = (attempt: Played): boolean => isRecorded(attempt) || !!attempt.goal;

/** Those that a move shown at the table would aid: its attempt and, in a drill, the games that it comes from. */
function unaided({ attempt, progress }: State): Played[] {
  const { game, history } = attempt;
  const { drill, pointing } = wayOf(attempt);
  const games =
    drill && !pointing ? gamesThrough(progress.attempt, gameKey(game), history.start.position) : [];
  return [attempt, ...games].filter(({ hinted }) => !hinted);
}

export const costsStars = (state: State): boolean =>
  unaided(state).some((each) => earnsStars(each) && !each.watched && !each.win);

export const noteAidTo = (app: App, id: string): void =>
  dispatch(app, { kind: 'coach', facts: { hinted: true }, id });

/** The player has been shown a move to make, which is all that costs stars. */
export function noteAid(app: App): void {
  for (const { id } of unaided(app.store.getState())) noteAidTo(app, id);
}

/** Hint names its price until that has been paid once, and always in a drill, where another game would pay it. */
export const namesPrice = (state: State): boolean =>
  (!state.progress.learnt.hintPrice || !!wayOf(state.attempt).drill) && costsStars(state);

export function noteHint(app: App): void {
  if (namesPrice(app.store.getState())) addRecords(app, { learnt: { hintPrice: 1 } });
  noteAid(app);
}

/** Of the attempt at the table. */
export const noteCoached = (app: App, facts: Coached, patch?: Partial<State>): void =>
  dispatch(app, { kind: 'coach', facts }, patch);

/** At any time, also after the win or when another attempt is at the table: stars and statistics follow. */
export const noteDeal = (app: App, id: string, facts: Partial<DealFacts>): void =>
  dispatch(app, { kind: 'learn', id, facts });

/** From now on no attempt that begins at one of these positions earns a win or a best. */
export const noteWatched = (app: App, ...starts: Position[]): void =>
  dispatch(app, { kind: 'watch', starts });
