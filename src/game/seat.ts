/** Each game has two seats, each with its own deal in progress: one for ordinary play, one for the daily. */
import type { GameId } from '../engine/games';
import { gameOf, hasWon, isStarted, type Attempt } from './attempt';

export interface SeatName {
  readonly game: GameId;
  readonly daily: boolean;
}

/** What a new deal cost, kept until its first move. */
export interface TakeBack {
  /** Null when the deal was asked for from the other seat, and this one held nothing. */
  readonly attempt: Attempt | null;
  /** The streak that was ended, or 0. */
  readonly streak: number;
  /** Whether the player was at the daily's seat. */
  readonly fromDaily: boolean;
}

export interface Seat {
  /** Kept by a new deal and changed by a link. Tabs with the same lineage follow each other. */
  readonly lineage: string;
  readonly attempt: Attempt;
  readonly takeBack: TakeBack | null;
}

export const seatOf = (attempt: Attempt): SeatName => ({
  game: gameOf(attempt).id,
  daily: attempt.source.kind === 'daily',
});

export const isUnderWay = (attempt: Attempt | null | undefined): boolean =>
  !!attempt && isStarted(attempt) && !hasWon(attempt);

/** A new deal that cost neither a streak nor a game has nothing to take back. */
const ifWorthOffering = (offer: TakeBack): TakeBack | null =>
  offer.streak > 0 || isUnderWay(offer.attempt) ? offer : null;

/** Dealing again before any move abandons nothing more, so the first offer stands. */
export function takeBackOf(replaced: Seat | null, streak: number, fromDaily: boolean): TakeBack | null {
  if (replaced?.takeBack) return { ...replaced.takeBack, streak: streak + replaced.takeBack.streak };
  return ifWorthOffering({ attempt: replaced?.attempt ?? null, streak, fromDaily });
}

/** The offer once its streak would have ended anyway. */
export const withoutStreak = (offer: TakeBack): TakeBack | null => ifWorthOffering({ ...offer, streak: 0 });
