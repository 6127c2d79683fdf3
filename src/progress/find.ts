/** Questions about the attempts that are kept. */
import type { Game } from '../engine/games';
import { parseLink } from '../notation/link';
import { formatPosition } from '../notation/position';
import { gameKey } from '../notation/rules';
import type { Deal } from './attempt';
import { newestFirst, type Progress } from './progress';
import { isUnfinished, type SavedAttempt } from './savedAttempt';
import { isEqual, memoised } from './values';

const unfinishedOf = memoised((attempts: Progress['attempts']) => newestFirst(attempts).filter(isUnfinished));

/** Newest first. */
export const unfinished = (progress: Progress): readonly SavedAttempt[] => unfinishedOf(progress.attempts);

function attemptsOf(progress: Progress, game: Game): SavedAttempt[] {
  const key = gameKey(game);
  return newestFirst(progress.attempts).filter((attempt) => attempt.game === key);
}

/** A link or a daily that was only looked at does not hide a game in progress. */
function latestOf(attempts: readonly SavedAttempt[]): SavedAttempt | undefined {
  const played = attempts.find(({ started, kind }) => started || kind === 'chosen');
  return played && isUnfinished(played) ? played : attempts[0];
}

/** What the plain address opens. */
export const lastPlayed = (progress: Progress): SavedAttempt | undefined =>
  latestOf(newestFirst(progress.attempts));

/** The latest attempt, finished or not, whose link is `query`. */
export function linkedAs(progress: Progress, query: string): SavedAttempt | undefined {
  const { game, source } = parseLink(query);
  return game && attemptsOf(progress, game).find((attempt) => isEqual(attempt.source, source));
}

/** What choosing a game opens. */
export const latestAttempt = (progress: Progress, game: Game): SavedAttempt | undefined =>
  latestOf(attemptsOf(progress, game).filter(({ kind }) => kind !== 'daily'));

/** A won attempt is over. A stuck one can still be undone. One with moves comes before one with none. */
function resumable(attempts: readonly SavedAttempt[]): SavedAttempt | undefined {
  const open = attempts.filter(({ play }) => play.outcome !== 'won');
  return open.find(({ win, started }) => started && !win) ?? open.find((attempt) => attempt === attempts[0]);
}

export const resumableDaily = (progress: Progress, game: Game, date: string): SavedAttempt | undefined =>
  resumable(
    attemptsOf(progress, game).filter(({ source }) => source.kind === 'daily' && source.date === date),
  );

/** The attempt that asking for these cards means, if there is one. */
export function resumableDeal(
  progress: Progress,
  game: Game,
  { source, start }: Deal,
): SavedAttempt | undefined {
  if (source.kind === 'daily') return resumableDaily(progress, game, source.date);
  const cards = formatPosition(start);
  return resumable(
    attemptsOf(progress, game).filter((each) => each.kind !== 'daily' && each.start === cards),
  );
}

/** The dates whose daily was begun and not won, stuck ones too. */
export const unfinishedDays = (progress: Progress, game: Game): string[] =>
  attemptsOf(progress, game).flatMap(({ source, started, win }) =>
    source.kind === 'daily' && started && !win ? [source.date] : [],
  );
