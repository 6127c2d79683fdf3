/** Choosing what to play: a new deal, another game, a link, a daily, and taking a new deal back. */
import type { GameId } from '../engine/games';
import { formatDeck } from '../engine/notation';
import { gameOf, hasWon, type Attempt, type Dealing, type Source } from '../game/attempt';
import { dealingOf } from '../game/dealings';
import { seatRecord, statsRecord } from '../game/saveFormat';
import { isUnderWay, seatOf, takeBackOf, type Seat, type SeatName } from '../game/seat';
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

export function isSameDeal(attempt: Attempt, { source, deck }: Dealing): boolean {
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
  cue(app, 'deal', { text: `${gameOf(seat.attempt).name}, ${sourceName(seat.attempt.source)}.` });
}

export function newDeal(app: App): void {
  const { attempt } = app.store.getState().seat;
  const { game, daily } = seatOf(attempt);
  const old = leaveFor(app, { game, daily: false });
  const givesUp = !hasWon(attempt) || isUnderWay(old?.attempt);
  const seat = replacing(app, game, freshDealing(app, game), old, givesUp, daily);
  arrive(app, { ...seat, lineage: old?.lineage ?? seat.lineage });
}

export function switchGame(app: App, game: GameId): void {
  arrive(app, leaveFor(app, { game, daily: false }) ?? freshSeat(app, game));
}

/** Resumes these cards if they are in progress, and otherwise deals them as a new attempt. */
export async function openDeal(app: App, game: GameId, source: Source): Promise<void> {
  const dealing = await dealingOf(game, source).catch(() => null);
  if (!dealing) return notify(app, { text: NO_DAILY });
  const old = leaveFor(app, { game, daily: source.kind === 'daily' });
  if (old && isSameDeal(old.attempt, dealing) && !hasWon(old.attempt) && !old.attempt.shown)
    return arrive(app, old);
  const seat = replacing(app, game, dealing, old, isGivenUp(old?.attempt));
  arrive(app, { ...seat, lineage: old?.lineage ?? seat.lineage });
}

export const NO_DAILY = 'The daily challenge could not be loaded. Check the connection and reload.';

export function bringBack(app: App): void {
  const { seat } = app.store.getState();
  if (!seat.takeBack) return;
  const { attempt, streak, fromDaily } = seat.takeBack;
  const name = seatOf(seat.attempt);
  const stats = statsOf(app, name.game);
  if (streak > stats.streak) app.records.write(statsRecord(name.game), { ...stats, streak });
  const restored = { lineage: seat.lineage, attempt: attempt ?? seat.attempt, takeBack: null };
  app.records.write(seatRecord(name), restored);
  arrive(app, (fromDaily && app.records.read(seatRecord({ ...name, daily: true }))) || restored);
}
