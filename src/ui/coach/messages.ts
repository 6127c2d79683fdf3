/** What the coach says in the line of messages. */
import { plural, t } from '@lingui/core/macro';
import { reachOf } from '../../coach/reasons/reach';
import type { Card } from '../../engine/cards';
import { wayOf } from '../../progress/ways';
import { showDanger } from '../../store/coach/drills';
import { costsStars } from '../../store/coach/facts';
import { isAtFork } from '../../store/coach/guide';
import { canReview, openReview } from '../../store/coach/review';
import { giveAnswer } from '../../store/coach/tries';
import { easierDate } from '../../store/game/daily';
import { openDaily } from '../../store/game/links';
import { makeMove } from '../../store/game/moves';
import { isCoaching, livePosition, type App, type State, type Trial } from '../../store/state';
import { theCard } from '../../text/cards';
import { sentences } from '../../text/format';
import { describeHint, describeRemedy, doing, nameIn, type Name } from '../../text/hints';
import { describeCost, describeWarning } from '../../text/reasons';
import type { Action, Message } from '../screen/MessageView';
import { describeTakeBack } from './guideMessages';

/** From a daily that is lost. */
export function toEasyDeal(app: App, state: State): Action | undefined {
  const date = easierDate(state);
  return date ? { label: t`Easy deal`, run: () => openDaily(app, 'easy', date) } : undefined;
}

/** For a game that is lost, though it has not ended. */
export function wayOut(app: App, state: State): Action | undefined {
  const easier = state.settings.deals === 'easy' && toEasyDeal(app, state);
  return easier || (canReview(state) ? { label: t`Review`, run: () => void openReview(app) } : undefined);
}

function describeSafe(state: State, pointed: Card): string {
  const { needy, usable } = reachOf(livePosition(state));
  if (!needy.includes(pointed)) return t`A king needs no partner.`;
  const count = usable(pointed).length;
  return t`No, ${plural(count, { other: '# cards' })} can take that one. Partners above or below a card never reach it.`;
}

function describeTrial(app: App, state: State, trial: Trial, name: Name): Omit<Message, 'id'> | null {
  const label = t`Answer`;
  const { guided } = wayOf(state.attempt);
  switch (trial.kind) {
    case 'solved':
      return null;
    case 'right':
      // At a fork the idea is what must be read.
      if (isAtFork(state)) return null;
      return { text: guided ? t`Right.` : t`Right. Now play it to the end.`, modest: true };
    case 'shown':
      return { text: t`Tap ${{ card: theCard(trial.card, 'object') }}.` };
    case 'safe':
      return { text: describeSafe(state, trial.card), action: { label, run: () => showDanger(app) } };
    case 'wrong': {
      const { reason, move, remedy } = trial.lost;
      if (trial.told === 'answer') return { text: describeRemedy(remedy, move, name) };
      const note = costsStars(state) && !guided ? t`costs stars` : undefined;
      const action = { label, note, run: () => giveAnswer(app) };
      if (guided && trial.told === 'reason') return { text: describeTakeBack(state, trial.lost), action };
      return {
        text:
          trial.told === 'reason'
            ? sentences(t`That loses.`, describeCost(reason, move))
            : move.kind === 'next'
              ? t`Stay on this board.`
              : t`Find a better move than ${{ doing: doing(move, name) }}.`,
        action,
      };
    }
  }
}

export function coachMessage(app: App, state: State): Message | null {
  const { attempt, hint, hintWanted, warning, trial } = state;
  const name = nameIn(livePosition(state), wayOf(attempt).openPiles);
  if (hintWanted) return { id: 'thinking', text: t`Thinking…` };
  if (warning)
    return {
      id: warning.reason,
      text: describeWarning(warning.reason),
      action: { label: t`Play it anyway`, run: () => makeMove(app, warning.move) },
    };
  const tried = trial && describeTrial(app, state, trial, name);
  if (tried) return { id: trial, ...tried };
  if (hint?.kind !== 'lost') return hint && { id: hint, text: describeHint(hint, name) };
  const text = attempt.history.start.goal ? t`The goal cannot be met from here.` : describeHint(hint, name);
  return { id: hint, text, action: wayOut(app, state) };
}

function describeTask(state: State): string {
  const { source } = state.attempt;
  if (source.kind === 'danger')
    return t`Tap the card in danger: the one that only one other card can ever take.`;
  if (source.kind === 'drill')
    return source.own ? t`You lost from here. Find a better move.` : t`Only one move wins. Find it.`;
  return sentences(
    t`Clear the pyramid. Only one first move wins.`,
    costsStars(state) && t`A wrong one costs stars.`,
  );
}

/** Until a puzzle's or a drill's question is answered. */
export function taskMessage(state: State): Message | null {
  const { id, history, solved } = state.attempt;
  const { puzzle, drill } = wayOf(state.attempt);
  if (!(puzzle || drill) || solved || history.cursor > 0 || isCoaching(state)) return null;
  return { id: `task ${id}`, text: describeTask(state) };
}
