/** What a challenge has to say: its goal before the first move, a row's bonus, a board that is spent, and a goal out of reach. */
import { t } from '@lingui/core/macro';
import { isWon } from '../../engine/outcome';
import { currentRun, playedMoves, seek } from '../../play/history';
import { isBoardSpent, mostLeft, NEXT_BOARD, rowBonus } from '../../play/run';
import { outcomeNow } from '../../progress/attempt';
import { makeMove, undo } from '../../store/game/moves';
import { liveRun, type App, type State } from '../../store/state';
import { number } from '../../text/format';
import { goalSentence } from '../../text/goals';
import type { Message } from './MessageView';

/** Of the move just made, with any kings that were taken after it. */
function bonusNow({ event, attempt: { history } }: State): number {
  if (event?.kind !== 'played') return 0;
  const moves = playedMoves(history).slice(event.from);
  return rowBonus(currentRun(seek(history, event.from)), moves, currentRun(history));
}

export function goalMessage(app: App, state: State): Message | null {
  const { history, id } = state.attempt;
  const run = liveRun(state);
  if (!run.goal || outcomeNow(state.attempt) !== 'playing') return null;
  const wentOn = history.steps[history.cursor - 1]?.move.kind === 'next';
  const most = mostLeft(run);
  // A goal that was out of reach from the start has a notice of its own.
  if (most < run.goal.target && run.ahead.length < history.start.ahead.length)
    return {
      id: `short ${id} ${run.ahead.length}`,
      text: t`Goal out of reach: ${{ needed: number(run.goal.target) }} to go, at most ${{ most: number(most) }} left.`,
      action: wentOn ? { label: t`Undo`, run: () => undo(app) } : undefined,
    };
  if (isBoardSpent(run))
    return {
      // A tap on the empty stock brings it back after it was dismissed.
      id: state.event?.kind === 'noTurn' ? state.event : run,
      text: isWon(run.position) ? t`This board is cleared.` : t`This board has no more to give.`,
      action: { label: t`Go on`, run: () => makeMove(app, NEXT_BOARD) },
    };
  if (history.cursor === 0) return { id: `goal ${id}`, text: goalSentence(run.goal, run) };
  if (wentOn) {
    const boards = history.start.ahead.length + 1;
    const board = boards - run.ahead.length;
    return { id: run, text: t`Board ${board} of ${boards}. Your count carries over.` };
  }
  const bonus = bonusNow(state);
  return bonus > 0 ? { id: run, text: t`Row cleared: a bonus of ${bonus}.` } : null;
}
