/** What a challenge has to say: its goal before the first move, a row's bonus, a board that is spent, and a goal out of reach. */
import { t } from '@lingui/core/macro';
import { mostLeft } from '../../coach/mostLeft';
import { CHALLENGE_POINTS } from '../../engine/goals';
import type { ChallengeGoal } from '../../engine/goals';
import { isWon } from '../../engine/outcome';
import { currentRun, seek } from '../../play/history';
import { countSince, isBoardSpent, NEXT_BOARD, type Run } from '../../play/run';
import { outcomeNow } from '../../progress/attempt';
import { makeMove, undo } from '../../store/game/moves';
import { liveRun, type App, type State } from '../../store/state';
import { number } from '../../text/format';
import { goalName } from '../../text/goals';
import type { Message } from './MessageView';

/** Of the move just made, with any kings that were taken after it. */
function rowBonus({ event, attempt: { history } }: State): number {
  if (event?.kind !== 'played' || history.start.goal?.kind !== 'score') return 0;
  const removals = history.steps
    .slice(event.from, history.cursor)
    .filter(({ move }) => move.kind === 'remove');
  const gained = countSince(currentRun(seek(history, event.from)), currentRun(history));
  return gained - removals.length * CHALLENGE_POINTS.removal;
}

/** Before the first move, in about 90 letters. */
export function goalSentence({ ahead, goal: wanted }: Run & { readonly goal: ChallengeGoal }): string {
  const [goal, boards] = [goalName(wanted), ahead.length + 1];
  if (wanted.kind === 'moves') return t`${goal}, counting each turn of the stock.`;
  if (wanted.kind === 'score')
    return boards > 1
      ? t`${goal} over ${boards} boards: 5 a pair or king, and a bonus for each row cleared.`
      : t`${goal}: 5 a pair or king, and a growing bonus for each row cleared.`;
  return boards > 1
    ? t`${goal} over ${boards} boards. Take all you can from each before you go on.`
    : t`${goal}, from the pyramid or the piles. The rest may stay.`;
}

export function goalMessage(app: App, state: State): Message | null {
  const { history, id } = state.attempt;
  const run = liveRun(state);
  if (!run.goal || outcomeNow(state.attempt) !== 'playing') return null;
  const wentOn = history.steps[history.cursor - 1]?.move.kind === 'next';
  const most = run.goal.kind === 'moves' ? Infinity : mostLeft(run.goal, [run.position, ...run.ahead]);
  // A goal that was out of reach from the start has a notice of its own.
  if (most < run.goal.target && run.ahead.length < history.start.ahead.length)
    return {
      id: `short ${id} ${run.ahead.length}`,
      text: t`Goal out of reach: ${{ needed: number(run.goal.target) }} to go, at most ${{ most: number(most) }} left.`,
      actions: wentOn ? [{ label: t`Undo`, run: () => undo(app) }] : [],
    };
  if (isBoardSpent(run))
    return {
      id: run,
      text: isWon(run.position) ? t`This board is cleared.` : t`This board has no more to give.`,
      actions: [{ label: t`Go on`, run: () => makeMove(app, NEXT_BOARD) }],
    };
  if (history.cursor === 0) return { id: `goal ${id}`, text: goalSentence({ ...run, goal: run.goal }) };
  if (wentOn) {
    const boards = history.start.ahead.length + 1;
    const board = boards - run.ahead.length;
    return { id: run, text: t`Board ${board} of ${boards}. Your count carries over.` };
  }
  const bonus = rowBonus(state);
  return bonus > 0 ? { id: run, text: t`Row cleared: a bonus of ${bonus}.` } : null;
}
