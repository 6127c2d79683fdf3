/**
 * What play adds to progress. It is told as news: the records of what was done, whether or not they beat
 * those already held, so that the news alone is all that this device has played.
 */
import { starsOf } from '../coach/stars';
import { parseGameKey } from '../notation/rules';
import { NO_PROGRESS, mergeProgress, type Progress } from './progress';
import { newestFirst, reachOf } from './records/attempts';
import { NO_BESTS, type Bests } from './records/bests';
import { entryOf } from './records/recent';
import { NO_RESULT, packResults, resultOfWin, resultsKey, type Result } from './records/results';
import { BEST_NAMES, isUnfinished, type Best, type SavedAttempt, type Win } from './savedAttempt';
import { plausible } from './schemas';
import { resultFor, statsOf } from './stats';
import { memoised } from './values';
import { wayOf } from './ways';

function resultOf(attempt: SavedAttempt): Result {
  const { id, dealtAt, started, countedEarlier, winnable, level, win, par, streakTurns, endedAt } = attempt;
  return {
    ...NO_RESULT,
    id,
    at: dealtAt,
    played: started && countedEarlier < 1,
    winnable: winnable === true,
    level,
    streakTurns,
    endedAt,
    ...(win?.counted && countedEarlier < 2 && resultOfWin(win, par)),
  };
}

function bestsIn({ hinted, watched, play, win }: SavedAttempt): Bests {
  const score = hinted || watched ? 0 : play.score;
  return win?.counted && !win.hinted
    ? { ...NO_BESTS, score: Math.max(score, win.score), ms: win.ms, moves: win.moves }
    : { ...NO_BESTS, score };
}

/** What its way of playing makes of a win with these stars. */
function rewardOf(attempt: SavedAttempt, stars = 0): Partial<Progress> {
  const { earns } = wayOf(attempt);
  const game = earns && stars > 0 && parseGameKey(attempt.game);
  return game && game.ok ? earns(stars, game.value) : {};
}

/** The attempt, and all that it has earned so far. */
export function newsOf(attempt: SavedAttempt): Progress {
  const { id, game, dealtAt, started, streakTurns, win, par, play, sent } = attempt;
  const { counted } = wayOf(attempt);
  // A result tells of a win that counts, and of no other end.
  const endIsUntold = win ? !(counted && win.counted) : play.outcome !== 'playing';
  return {
    ...NO_PROGRESS,
    attempt: { [id]: attempt },
    ...(sent && endIsUntold && { ended: { [id]: reachOf(attempt) } }),
    ...(counted &&
      (started || streakTurns > 0) && {
        results: { [resultsKey(game, dealtAt)]: packResults([resultOf(attempt)]) },
        bests: { [game]: bestsIn(attempt) },
      }),
    ...(win?.counted && rewardOf(attempt, starsOf(win, par))),
  };
}

/** The attempt's line in "Recent games". It is written again only when its status changes, as few moves do. */
export function lineOf(attempt: SavedAttempt, { recent }: Progress, at: number): Partial<Progress> {
  if (!attempt.started || !wayOf(attempt).counted) return {};
  const old = recent[attempt.id];
  const line = entryOf(attempt, attempt.win ? attempt.win.at || (old?.at ?? 0) : at);
  return { recent: { [attempt.id]: line.status === old?.status && !attempt.win ? old : line } };
}

/** All that the attempts of `progress` have earned. A save that was cut short, or a link, may have left some out. */
export const earnedIn = (progress: Progress): Partial<Progress>[] =>
  Object.values(progress.attempt)
    .filter(({ countedEarlier, dealtAt }) => countedEarlier === 0 && plausible(dealtAt) > 0)
    .flatMap((attempt) => [
      newsOf(attempt),
      attempt.win ? lineOf(attempt, progress, 0) : rewardOf(attempt, resultFor(attempt, progress)?.stars),
    ]);

/** What a part of progress amounts to once it is merged. A QR code may hold a game and not its result. */
export const withEarnings = memoised((part: Progress): Progress => mergeProgress(part, ...earnedIn(part)));

/** The records that an attempt holds after a move. `win` is given at the move of its first win. */
export function bestsAfterMove(attempt: SavedAttempt, win: Win | null, progress: Progress): readonly Best[] {
  if (!wayOf(attempt).counted || attempt.hinted || attempt.watched) return win ? [] : attempt.bests;
  const bests = progress.bests[attempt.game] ?? NO_BESTS;
  // A first win has no record to beat.
  if (win && bests.moves === null) return [];
  const { score } = attempt.play;
  const sets: Record<Best, boolean> = {
    score: score > bests.score,
    time: !!win && win.ms < (bests.ms ?? Infinity),
    moves: !!win && win.moves < (bests.moves ?? Infinity),
  };
  const holds = (best: Best): boolean => attempt.bests.includes(best) && (!win || score >= bests.score);
  return BEST_NAMES.filter((best) => sets[best] || holds(best));
}

const hasEndedStreak = ({ streakTurns }: SavedAttempt): boolean => streakTurns % 2 === 1;

const turnStreak = (attempt: SavedAttempt, at: number): Progress =>
  newsOf({ ...attempt, streakTurns: attempt.streakTurns + 1, endedAt: at });

/** Null where it does not: an attempt ends the streak once at most, and not at all once it is won. */
export function endStreak(attempt: SavedAttempt, progress: Progress, at: number): Progress | null {
  if (attempt.win || hasEndedStreak(attempt) || !wayOf(attempt).counted) return null;
  const news = turnStreak(attempt, at);
  // Wins from a device whose clock is ahead can lie after this ending, which then cuts their streak in two.
  const streak = statsOf(progress, attempt.game).longestStreak;
  const isCut = statsOf(mergeProgress(progress, news), attempt.game).longestStreak < streak;
  return isCut ? mergeProgress(news, { bests: { [attempt.game]: { ...NO_BESTS, streak } } }) : news;
}

/** The player has asked for a new deal in place of `attempt`. */
export function giveUp(
  attempt: SavedAttempt,
  progress: Progress,
  at: number,
): { news: Progress; givenUp: SavedAttempt['givenUp'] } {
  const { id, started, givenUp: earlier } = attempt;
  const standing = statsOf(progress, attempt.game).streak;
  // At a streak of 0 an untouched deal records nothing, so that it cannot end another device's streak.
  const isFree = !started && (wayOf(attempt).detour || standing === 0);
  const ending = isFree ? null : endStreak(attempt, progress, at);
  const news = ending ?? NO_PROGRESS;
  const [streak, ended] = ending ? [standing, [id]] : [0, []];
  // Another new deal before any move, as a double tap does, leaves the first offer standing.
  if (earlier)
    return {
      news,
      givenUp: { ...earlier, streak: earlier.streak + streak, ended: [...earlier.ended, ...ended] },
    };
  if (!isUnfinished(attempt)) return { news, givenUp: ending && { id, streak, ended } };
  const left = { ...attempt, left: true };
  return {
    news: mergeProgress(news, newsOf(left), lineOf(left, progress, at)),
    givenUp: { id, streak, ended },
  };
}

/** Restores the streak if opening `id` goes straight back to the deal just left, before a move in the new one. */
export function restoreStreak(progress: Progress, atTable: string, id: string, at: number): Progress {
  const dealt = [progress.attempt[atTable], newestFirst(progress.attempt)[0]].find(
    (attempt) => attempt?.givenUp && (attempt.givenUp.id === id || attempt.givenUp.ended.includes(id)),
  );
  if (!dealt?.givenUp) return NO_PROGRESS;
  const restored = dealt.givenUp.ended
    .flatMap((each) => progress.attempt[each] ?? [])
    // Another tab may have played on in it, and got stuck.
    .filter((attempt) => hasEndedStreak(attempt) && attempt.movedAt < dealt.movedAt)
    .map((attempt) => turnStreak(attempt, at));
  return mergeProgress(newsOf({ ...dealt, givenUp: null }), ...restored);
}
