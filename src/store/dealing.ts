import { GAME_NAMES } from '../game/words';
/** Choosing what to play: a new deal, another game, a link, a daily, and taking a new deal back. */
import type { GameId } from '../engine/games';
import { formatDeck } from '../notation/cards';
import { gameOf, hasWon, outcomeNow, type Attempt, type Dealing, type Source } from '../game/attempt';
import { dealingOf } from '../game/dealings';
import { seatRecord, statsRecord } from '../game/saveFormat';
import { isUnderWay, seatOf, takeBackOf, type Seat, type SeatName } from '../game/seat';
import { withStreakBack } from '../game/stats';
import { sourceName } from '../game/words';
import { cue, dismissRead, notify } from './feedback';
import { amend, attemptNow, sit, statsOf } from './seating';
import type { App } from './state';
import { freshDealing, freshSeat } from './supply';

type Dealer = Pick<App, 'platform' | 'records' | 'nextDeals'>;

/** Ends the streak if `givesUp`, and keeps what the new deal cost on offer. */
export function replacing(
  app: Dealer,
  game: GameId,
  dealing: Dealing,
  old: Seat | null,
  givesUp: boolean,
  fromDaily = false,
): Seat {
  const stats = statsOf(app, game);
  const streak = givesUp ? stats.streak : 0;
  if (streak > 0) app.records.write(statsRecord(game), { ...stats, streak: 0 });
  return { ...freshSeat(app, game, dealing), takeBack: takeBackOf(old, streak, fromDaily) };
}

/** A daily that was only looked at is left for another day's without loss. */
export const isGivenUp = (old: Attempt | undefined): boolean =>
  !!old && (old.source.kind === 'daily' ? isUnderWay(old) : !hasWon(old));

/** Whether asking for these cards means this attempt. A won one is over; a stuck one can still be undone. */
export function resumes(attempt: Attempt, { source, deck }: Dealing): boolean {
  if (outcomeNow(attempt) === 'won') return false;
  if (source.kind === 'daily') return attempt.source.kind === 'daily' && attempt.source.date === source.date;
  return formatDeck(attempt.deck) === formatDeck(deck);
}

/** Saves the clock of the game at the table, and returns what is in the seat asked for. */
function leaveFor(app: App, name: SeatName): Seat | null {
  app.lastCount = null;
  amend(app, attemptNow(app));
  dismissRead(app);
  const { seat } = app.store.getState();
  const here = seatOf(seat.attempt);
  return here.game === name.game && here.daily === name.daily ? seat : app.records.read(seatRecord(name));
}

function arrive(app: App, seat: Seat): void {
  sit(app, seat, { dialog: null, viewer: null });
  cue(app, 'deal', { text: `${GAME_NAMES[gameOf(seat.attempt).id]}, ${sourceName(seat.attempt.source)}.` });
}

export function newDeal(app: App): void {
  const { attempt } = app.store.getState().seat;
  const { game, daily } = seatOf(attempt);
  const old = leaveFor(app, { game, daily: false });
  // After a daily's win, the game that was put down for it is the next one.
  if (hasWon(attempt) && old && isUnderWay(old.attempt) && outcomeNow(old.attempt) === 'playing')
    return arrive(app, old);
  const seat = replacing(app, game, freshDealing(app, game), old, !hasWon(attempt), daily);
  arrive(app, { ...seat, lineage: old?.lineage ?? seat.lineage });
}

export function switchGame(app: App, game: GameId): void {
  arrive(app, leaveFor(app, { game, daily: false }) ?? freshSeat(app, game));
}

/** Deals these cards as a new attempt, unless they are in progress and not wanted `afresh`. */
export async function openDeal(app: App, game: GameId, source: Source, afresh = false): Promise<void> {
  const dealing = await dealingOf(game, source).catch(() => null);
  if (!dealing) return notify(app, { text: NO_DAILY });
  const old = leaveFor(app, { game, daily: source.kind === 'daily' });
  if (old && !afresh && resumes(old.attempt, dealing)) return arrive(app, old);
  const seat = replacing(app, game, dealing, old, isGivenUp(old?.attempt));
  arrive(app, { ...seat, lineage: old?.lineage ?? seat.lineage });
}

export const NO_DAILY = 'The daily challenge could not be loaded. Check the connection and reload.';

export function bringBack(app: App): void {
  const { seat } = app.store.getState();
  if (!seat.takeBack) return;
  const { attempt, fromDaily } = seat.takeBack;
  const name = seatOf(seat.attempt);
  // As stored, since another tab may have taken the offer already.
  const streak = app.records.read(seatRecord(name))?.takeBack?.streak ?? 0;
  if (streak > 0) app.records.write(statsRecord(name.game), withStreakBack(statsOf(app, name.game), streak));
  const restored = { lineage: seat.lineage, attempt: attempt ?? seat.attempt, takeBack: null };
  app.records.write(seatRecord(name), restored);
  arrive(app, (fromDaily && app.records.read(seatRecord({ ...name, daily: true }))) || restored);
}
