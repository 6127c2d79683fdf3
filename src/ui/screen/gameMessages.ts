/** What the game at the table has to say. */
import type { Lesson, Rule } from '../../coach/lessons';
import { cardsOf } from '../../engine/moves';
import { isDeadEnd } from '../../engine/outcome';
import { hasChoices } from '../../engine/rules';
import { memoised } from '../../progress/values';
import { goBack, openReview } from '../../store/coach/door';
import { lessonAt, skipLesson } from '../../store/coach/lessons';
import { goBackToLeft, leftOffer, newDeal } from '../../store/game/open';
import { redo } from '../../store/game/moves';
import { hasWayBack, livePosition, type App, type ShownHint, type State } from '../../store/state';
import { lessonText } from '../../text/en/lessons';
import { messageText } from '../../text/en/messages';
import { reviewText } from '../../text/en/review';
import { describeHint } from '../../text/hints';
import { textOf } from '../../text/language';
import type { Action, Message } from './message';

const deadEndAt = memoised(isDeadEnd);

function lessonMessage(app: App, lesson: Lesson): Message {
  const t = textOf(lessonText);
  const [a, b] = lesson.move ? cardsOf(lesson.move) : [];
  const ruleText = (rule: Rule): string => (rule === 'board' && b ? t.glowingPair : t.rules[rule]);
  const text =
    lesson.kind === 'rule' ? ruleText(lesson.rule) : lesson.kind === 'pair' ? t.pair(a!, b!) : t[lesson.kind];
  const label = lesson.kind === 'rule' ? textOf(messageText).dismiss : t.skip;
  return { id: text, text, modest: true, dismiss: { label, run: () => skipLesson(app, lesson) } };
}

function eventMessage(
  app: App,
  { event, attempt, selected }: State,
  wide: boolean,
): Omit<Message, 'id'> | false {
  const t = textOf(messageText);
  const actions = [{ label: t.redo, run: () => redo(app) }];
  if (event?.kind === 'mismatch' && selected)
    return { text: (attempt.game.rules.match === 'thirteen' ? t.wrongSum : t.notNeighbours)(...event.cards) };
  if (event?.kind === 'noTurn' || event?.kind === 'restarted') return { text: t[event.kind] };
  if (event?.kind === 'wentBack') return { text: t.wentBack(event.moves), actions: wide ? [] : actions };
  // A narrow toolbar has no Redo, so it is offered when it is wanted.
  return event?.kind === 'undone' && !!event.move && !wide && { text: t.undone, actions, modest: true };
}

/** The most pressing first. */
export function gameMessages(app: App, state: State, wide: boolean): Message[] {
  const t = textOf(messageText);
  const { hint, searching, event, attempt, viewer } = state;
  if (viewer) return [];

  const position = livePosition(state);
  const deadEnd = deadEndAt(position);
  const left = leftOffer(state);
  const lesson = lessonAt(position, state.settings);
  const happened = eventMessage(app, state, wide);
  const back = hasWayBack(state)
    ? [{ label: t.goBack, name: t.goBackInFull, run: () => void goBack(app) }]
    : [];
  const review = hasChoices(position.rules) ? [{ label: t.review, run: () => void openReview(app) }] : [];
  const hintActions: Partial<Record<ShownHint['kind'], Action[]>> = {
    lost: [...back, ...review],
    'way-back': [{ label: t.redo, run: () => redo(app) }],
  };
  const onward = [
    ...review,
    ...(wide || back.length === 0 ? [{ label: t.nextDeal, run: () => newDeal(app) }] : []),
  ];
  const messages: (Message | false | null)[] = [
    state.goingBack && { id: 'goingBack', text: t.goingBack },
    searching && { id: searching, text: t.finding },
    // Asking for a hint brings it back after it was dismissed.
    deadEnd && { id: hint ?? 'deadEnd', text: t.deadEnd, actions: [...back, ...onward] },
    !deadEnd &&
      hint && {
        id: hint,
        text:
          hint === 'wanted'
            ? t.thinking
            : hint.kind === 'way-back'
              ? textOf(reviewText).wentBack(hint.steps)
              : describeHint(hint),
        actions: hint === 'wanted' ? [] : hintActions[hint.kind],
      },
    happened && { id: event, ...happened },
    left && {
      id: attempt.id,
      text: left.streak > 0 ? t.endedStreak(left.streak) : t.leftUnfinished,
      actions: [{ label: t.bringBack, run: () => goBackToLeft(app) }],
    },
    lesson && lessonMessage(app, lesson),
  ];
  return messages.filter((message) => !!message);
}
