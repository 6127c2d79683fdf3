/** Questions about the attempts that are kept. */
import type { Game } from '../engine/games';
import { cardsInPlay, type Position } from '../engine/position';
import type { Source } from '../notation/link';
import { parsePosition } from '../notation/position';
import { gameKey } from '../notation/rules';
import { formatBoards, type Deal } from './attempt';
import type { Progress } from './progress';
import { newestFirst } from './records/attempts';
import { isUnfinished, type SavedAttempt } from './savedAttempt';
import { isEqual, memoised } from './values';
import { wayOf } from './ways';

const unfinishedOf = memoised((attempts: Progress['attempt']) => newestFirst(attempts).filter(isUnfinished));

/** Newest first. */
export const unfinished = (progress: Progress): readonly SavedAttempt[] => unfinishedOf(progress.attempt);

/** Newest first. */
function attemptsOf(progress: Progress, game: Game): SavedAttempt[] {
  const key = gameKey(game);
  return newestFirst(progress.attempt).filter((attempt) => attempt.game === key);
}

/** A detour that was only looked at does not hide a game in progress. */
function latestOf(attempts: readonly SavedAttempt[]): SavedAttempt | undefined {
  const played = attempts.find((attempt) => attempt.started || !wayOf(attempt).detour);
  return played && isUnfinished(played) ? played : attempts[0];
}

/** What the plain address opens. */
export const lastPlayed = (progress: Progress): SavedAttempt | undefined =>
  latestOf(newestFirst(progress.attempt));

/** What choosing a game opens. */
export const latestAttempt = (progress: Progress, game: Game): SavedAttempt | undefined =>
  latestOf(attemptsOf(progress, game).filter((attempt) => wayOf(attempt).ordinary));

/** A won attempt or a solved drill is over. A stuck one can still be undone. One with moves comes before one with none. */
function resumable(attempts: readonly SavedAttempt[]): SavedAttempt | undefined {
  const open = attempts.filter(({ play, solved }) => play.outcome !== 'won' && !solved);
  return open.find(({ win, started }) => started && !win) ?? open.find((attempt) => attempt === attempts[0]);
}

/** The attempt that this very source means, if there is one. Its cards need not be known yet. */
export const resumableSource = (progress: Progress, game: Game, source: Source): SavedAttempt | undefined =>
  resumable(attemptsOf(progress, game).filter((attempt) => isEqual(attempt.source, source)));

/** The attempt that asking for these cards means, if there is one. */
export function resumableDeal(progress: Progress, game: Game, deal: Deal): SavedAttempt | undefined {
  if (!wayOf(deal).ordinary) return resumableSource(progress, game, deal.source);
  const boards = formatBoards(deal.start);
  return resumable(
    attemptsOf(progress, game).filter((each) => wayOf(each).ordinary && isEqual(each.boards, boards)),
  );
}

/** The games, not yet won, in whose cards this position lies. */
export const gamesThrough = memoised(
  (attempts: Progress['attempt'], game: string, position: Position): SavedAttempt[] => {
    const { rules, board } = position;
    const piles = cardsInPlay(position).filter((card) => !board.includes(card));
    return Object.values(attempts).filter((each) => {
      const start =
        each.game === game && !each.win && !wayOf(each).drill && parsePosition(each.boards[0]!, rules);
      if (!start || !start.ok || piles.some((card) => start.value.board.includes(card))) return false;
      return board.every((card, slot) => !card || card === start.value.board[slot]);
    });
  },
);
