/** What the coach says in the line of messages. */
import { plural, t } from '@lingui/core/macro';
import { hasChoices } from '../../engine/rules';
import { wayOf } from '../../progress/ways';
import { costsStars } from '../../store/coach/facts';
import { DRILLS, nextPuzzle } from '../../store/coach/puzzles';
import { openReview } from '../../store/coach/review';
import { giveAnswer, goBack } from '../../store/coach/tries';
import { makeMove, restart } from '../../store/game/moves';
import { hasWayBack, isCoaching, livePosition, type App, type State, type Trial } from '../../store/state';
import { openDialog } from '../../store/update';
import { sentences } from '../../text/format';
import { describeHint, describeRemedy, doing, nameIn, type Name } from '../../text/hints';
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

function describeTrial(app: App, state: State, trial: Trial, name: Name): Omit<Message, 'id'> {
  if (trial.kind === 'right') return { ...describeRight(app, state), modest: true };
  const { reason, move, remedy } = trial.lost;
  if (trial.answered) return { text: describeRemedy(remedy, move, name) };
  return {
    text:
      trial.steps === null
        ? sentences(t`That loses.`, describeCost(reason, move))
        : t`Back ${plural({ count: trial.steps }, { one: '# move', other: '# moves' })}. Find a better move than ${{ doing: doing(move, name) }}.`,
    actions: [{ label: t`Answer`, name: t`Show the answer`, run: () => giveAnswer(app) }],
  };
}

export function coachMessage(app: App, state: State): Message | null {
  const { attempt, hint, hintWanted, warning, trial } = state;
  const name = nameIn(livePosition(state), wayOf(attempt).openPiles);
  if (hintWanted) return { id: 'thinking', text: t`Thinking…` };
  if (warning)
    return {
      id: warning,
      text: describeWarning(warning.reason),
      actions: [{ label: t`Play it anyway`, run: () => makeMove(app, warning.move) }],
    };
  if (trial) return { id: trial, ...describeTrial(app, state, trial, name) };
  if (hint?.kind !== 'lost') return hint && { id: hint, text: describeHint(hint, name) };
  const text = attempt.history.start.goal ? t`The goal cannot be met from here.` : describeHint(hint, name);
  return { id: hint, text, actions: waysOut(app, state) };
}

/** Before a puzzle's first move. */
export function taskMessage(state: State): Message | null {
  const { attempt } = state;
  const { id, source, history } = attempt;
  if (!wayOf(attempt).puzzle || history.cursor > 0 || isCoaching(state)) return null;
  if (source.kind !== 'drill') {
    const cost = costsStars(state) && t`A wrong one costs stars.`;
    return { id: `task ${id}`, text: sentences(t`Clear the pyramid. Only one first move wins.`, cost) };
  }
  const { habit, step, own } = source;
  const title = habit && t`${{ habit: habitName(habit) }}, ${step} of ${{ count: DRILLS }}.`;
  const tip = habit ? habitTip(habit) : t`Find a better move.`;
  return { id: `task ${id}`, text: sentences(title, own && t`You lost from here.`, tip) };
}
