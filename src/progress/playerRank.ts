/** The player's rank, which follows from all their stars. Nothing is stored. A plain `Rank` is a card's. */
import { recordOf, type Attempt } from './attempt';
import { newsOf } from './count';
import { mergeProgress, type Progress } from './progress';
import { daysOf } from './records/days';
import { totalOf } from './stats';
import { memoised } from './values';

/** The stars at which each is reached, lowest first. Raising one would take a rank from someone who holds it. */
export const STARS_FOR = {
  waterCarrier: 6,
  farmer: 20,
  sailor: 50,
  stonemason: 100,
  scribe: 200,
  goldsmith: 400,
  architect: 750,
  astronomer: 1300,
  vizier: 2200,
  pharaoh: 3600,
} as const;

export type PlayerRank = keyof typeof STARS_FOR;

export const PLAYER_RANKS = Object.keys(STARS_FOR) as readonly PlayerRank[];

/** A daily deal is left out: it is a game's win, and its stars come with its result, even if its day comes first. */
const DAILY_CHALLENGES = ['goal', 'puzzle'] as const;

/** Those of each win in every game, and the best of each challenge. */
export const totalStars = memoised((progress: Progress): number => {
  const digits = DAILY_CHALLENGES.flatMap((thing) => Object.values(daysOf(progress, thing))).join('');
  const bests = [...Object.values(progress.stars), ...[...digits].map(Number)];
  return bests.reduce((sum, stars) => sum + stars, totalOf(progress, 'stars'));
});

export interface Standing {
  readonly stars: number;
  /** Null before the first. */
  readonly rank: PlayerRank | null;
  /** Null at the last. */
  readonly next: PlayerRank | null;
}

export function standingAt(stars: number): Standing {
  const reached = PLAYER_RANKS.filter((rank) => STARS_FOR[rank] <= stars).length;
  return { stars, rank: PLAYER_RANKS[reached - 1] ?? null, next: PLAYER_RANKS[reached] ?? null };
}

/** What a win has done for the total. */
export interface Gain {
  readonly added: number;
  readonly newRank: PlayerRank | null;
}

export const NO_GAIN: Gain = { added: 0, newRank: null };

/**
 * `before` is progress as it was before the winning move. Only the attempt's own earnings are laid on it, so a
 * third star that comes late is part of the gain, and whatever a merge or another tab has brought since is not.
 */
export const gainOf = memoised((before: Progress, attempt: Attempt): Gain => {
  const from = standingAt(totalStars(before));
  const to = standingAt(totalStars(mergeProgress(before, newsOf(recordOf(attempt)))));
  return { added: to.stars - from.stars, newRank: to.rank === from.rank ? null : to.rank };
});
