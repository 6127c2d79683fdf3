/** The one way in which the game at the table changes: with its clock, statistics, save and address. */
import type { GameId } from '../engine/games';
import { gameOf, isStarted, outcomeNow, type Attempt } from '../game/attempt';
import { current } from '../game/history';
import { formatLink } from '../game/link';
import { LAST_SEAT_RECORD, seatRecord, statsRecord } from '../game/saveFormat';
import { seatOf, withoutStreak, type Seat, type SeatName } from '../game/seat';
import { NO_STATS, record, type Stats } from '../game/stats';
import { livePosition, type App, type State } from './state';

export const statsOf = ({ records }: Pick<App, 'records'>, game: GameId): Stats =>
  records.read(statsRecord(game)) ?? NO_STATS;

export const clockMs = ({ seat, clockSince }: State, ticks: number): number =>
  seat.attempt.ms + (clockSince === null ? 0 : Math.round(ticks - clockSince));

const clockRuns = (state: State): boolean =>
  isStarted(state.seat.attempt) &&
  state.visible &&
  !state.dialog &&
  !state.viewer &&
  outcomeNow(state.seat.attempt) === 'playing';

/** The attempt at the table, with its clock read. */
export function attemptNow({ store, platform }: App): Attempt {
  const state = store.getState();
  return { ...state.seat.attempt, ms: clockMs(state, platform.ticks()) };
}

/** Shows a seat whose clock has just been read. It saves nothing. */
export function show(app: App, seat: Seat, patch: Partial<State> = {}): void {
  const before = app.store.getState();
  const { attempt } = seat;
  const moved = current(attempt.history) !== livePosition(before);
  const state: State = {
    ...before,
    ...(moved && { selected: null, hint: null, verdict: null, viewer: null }),
    ...patch,
    seat,
    stats: statsOf(app, gameOf(attempt).id),
  };
  app.store.setState({ ...state, clockSince: clockRuns(state) ? app.platform.ticks() : null });
  if (attempt.id !== before.seat.attempt.id)
    app.platform.setAddress(formatLink(gameOf(attempt).id, attempt.source));
}

/** Saves and shows a seat that the player has chosen or changed. */
export function sit(app: App, seat: Seat, patch?: Partial<State>): void {
  const name = seatOf(seat.attempt);
  app.records.write(seatRecord(name), seat);
  const last = app.records.read(LAST_SEAT_RECORD);
  if (last?.game !== name.game || last.daily !== name.daily) app.records.write(LAST_SEAT_RECORD, name);
  show(app, seat, patch);
}

/** Getting stuck in one seat also ends the streak that the game's other seat has on offer. */
function endOfferedStreak({ records }: App, { game, daily }: SeatName): void {
  const type = seatRecord({ game, daily: !daily });
  const other = records.read(type);
  if (other?.takeBack?.streak) records.write(type, { ...other, takeBack: withoutStreak(other.takeBack) });
}

/** The attempt as the statistics now know it. They are read afresh: another tab may have changed them. */
export function counted(app: App, attempt: Attempt): Attempt {
  const game = gameOf(attempt).id;
  const count = (): Attempt => {
    const before = statsOf(app, game);
    const { stats, entry } = record(before, attempt);
    if (JSON.stringify(stats) !== JSON.stringify(before)) app.records.write(statsRecord(game), stats);
    if (entry.result === 'stuck' && attempt.entry?.result !== 'stuck') endOfferedStreak(app, seatOf(attempt));
    return { ...attempt, entry };
  };
  app.lastCount = { at: app.platform.ticks(), repeat: count };
  return count();
}

/**
 * For a change that is no play, such as the clock stopping. It is saved only if the stored game is still
 * this one, so that an idle tab never overwrites a newer game.
 */
export function amend(app: App, attempt: Attempt, patch?: Partial<State>): void {
  const before = app.store.getState().seat;
  const type = seatRecord(seatOf(attempt));
  const seat = { ...before, attempt };
  if (app.records.read(type) === before) app.records.write(type, seat);
  show(app, seat, patch);
}

/** Changes what lies over the table, which stops or starts the clock. */
export function cover(
  app: App,
  patch: Partial<Pick<State, 'visible' | 'dialog' | 'viewer' | 'selected' | 'hint'>>,
): void {
  const { seat, clockSince } = app.store.getState();
  if (clockSince === null) show(app, seat, patch);
  else amend(app, attemptNow(app), patch);
}

export const openDialog = (app: App, dialog: State['dialog']): void => cover(app, { dialog });

/** Back to the bare live game. */
export const uncover = (app: App): void =>
  cover(app, { dialog: null, viewer: null, visible: app.platform.isVisible() });
