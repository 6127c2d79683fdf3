/** What the coach says in the line of messages. */
import { plural, t } from '@lingui/core/macro';
import { hasChoices } from '../../engine/rules';
import { wayOf } from '../../progress/ways';
import { costsStars } from '../../store/coach/facts';
import { DRILLS, nextPuzzle } from '../../store/coach/puzzles';
import { openReview } from '../../store/coach/review';
import { giveAnswer, goBack } from '../../store/coach/tries';
import { makeMove, restart } from '../../store/game/moves';
import { hasWayBack, livePosition, type App, type ShownHint, type State } from '../../store/state';
import { openDialog } from '../../store/update';
import { sentences } from '../../text/format';
import { describeHint, describeRemedy, doing, nameIn } from '../../text/hints';
import { habitName, habitTip } from '../../text/puzzles';
import { describeCost, describeWarning } from '../../text/reasons';
import type { Action, Message } from '../screen/MessageView';

/** For a lost game. The line has no room to say that going back costs stars, so that is then left to the review. */
export function waysOut(app: App, state: State): Action[] {
  const back = costsStars(state)
    ? { label: t`Try again`, run: () => restart(app) }
    : { label: t`Go back`, name: t`Go back to the last winnable position`, run: () => void goBack(app) };
  const review = { label: t`Review`, run: () => void openReview(app) };
  return [...(hasWayBack(state) ? [back] : []), ...(hasChoices(state.attempt.game.rules) ? [review] : [])];
}

/** A drill is about its one move, so the rest need not be played. */
function describeRight(app: App, { attempt }: State): Omit<Message, 'id'> {
  if (attempt.source.kind !== 'drill') return { text: t`Right. Now play it to the end.` };
  const next = nextPuzzle(app, attempt);
  return next
    ? { text: t`Right. That drill is done.`, actions: [{ label: t`Next drill`, run: () => void next() }] }
    : {
        text: t`Right. That was the last drill.`,
        actions: [{ label: t`Puzzles`, run: () => openDialog(app, 'puzzles') }],
      };
}

function describe(app: App, state: State, hint: ShownHint): Omit<Message, 'id'> {
  const name = nameIn(livePosition(state), wayOf(state.attempt).openPiles);
  if (hint.kind === 'right') return { ...describeRight(app, state), modest: true };
  if (hint.kind === 'warning')
    return {
      text: describeWarning(hint.reason),
      actions: [{ label: t`Play it anyway`, run: () => makeMove(app, hint.held) }],
    };
  if (hint.kind === 'lost') {
    const text = state.attempt.history.start.goal
      ? t`The goal cannot be met from here.`
      : describeHint(hint, name);
    return { text, actions: waysOut(app, state) };
  }
  if (hint.kind !== 'wrong') return { text: describeHint(hint, name) };
  const { reason, move, remedy } = hint.lost;
  if (hint.move) return { text: describeRemedy(remedy, move, name) };
  return {
    text:
      hint.steps === null
        ? sentences(t`That loses.`, describeCost(reason, move))
        : t`Back ${plural({ count: hint.steps }, { one: '# move', other: '# moves' })}. Find a better move than ${{ doing: doing(move, name) }}.`,
    actions: [{ label: t`Answer`, name: t`Show the answer`, run: () => giveAnswer(app) }],
  };
}

export function hintMessage(app: App, state: State): Message | null {
  const { hint } = state;
  return hint && { id: hint, ...(hint === 'wanted' ? { text: t`Thinking…` } : describe(app, state, hint)) };
}

/** Before a puzzle's first move. */
export function taskMessage(state: State): Message | null {
  const { attempt, hint } = state;
  const { id, source, history } = attempt;
  if (!wayOf(attempt).puzzle || history.cursor > 0 || hint) return null;
  if (source.kind !== 'drill') {
    const cost = costsStars(state) && t`A wrong one costs stars.`;
    return { id: `task ${id}`, text: sentences(t`Clear the pyramid. Only one first move wins.`, cost) };
  }
  const { habit, step, own } = source;
  const title = habit && t`${{ habit: habitName(habit) }}, ${step} of ${{ count: DRILLS }}.`;
  const tip = habit ? habitTip(habit) : t`Find a better move.`;
  return { id: `task ${id}`, text: sentences(title, own && t`You lost from here.`, tip) };
}
