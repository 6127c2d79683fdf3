/** What the game at the table has to say, in a line that holds about 90 letters, or 50 beside a button. */
import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { ruleOf, type Lesson, type Rule } from '../../coach/lessons';
import { valueOf, type Card } from '../../engine/cards';
import { cardsOf } from '../../engine/moves';
import type { Rules } from '../../engine/rules';
import { outcomeNow } from '../../progress/attempt';
import { wayOf } from '../../progress/ways';
import { lessonNow, skipLesson } from '../../store/coach/lessons';
import { takeBackNewDeal, costOfNewDeal, stopSearching } from '../../store/game/open';
import { playOut, redo } from '../../store/game/moves';
import { hasRivals } from '../../store/rivals/own';
import { isBoardSpent } from '../../play/run';
import { deadEndAt, livePosition, liveRun, type App, type State } from '../../store/state';
import { theRank } from '../../text/cards';
import { capital } from '../../text/format';
import { placeIdea } from '../../text/journey';
import { i18n } from '../../text/language';
import { guideMessage } from '../coach/guideMessages';
import { coachMessage, taskMessage, wayOut } from '../coach/messages';
import { goalMessage } from './goalMessages';
import type { Message } from './MessageView';

/** What sets a game apart, on its first visit. Like every pointer, each must fit about 90 letters. */
const RULES: Record<Rule, MessageDescriptor> = {
  cover: msg`A free card may also pair with the card under it, if nothing else covers that one.`,
  neighbours: msg`Pair equal or neighbouring ranks, like 7 and 8. Kings need a partner too.`,
  columns: msg`No stock here. Clear the pyramid and the columns in pairs that add up to 13.`,
  refill: msg`Pair cards that add up to 13. The stock fills each gap by itself.`,
  three: msg`The stock turns three cards at a time, and only the top one is free. Pairs make 13.`,
  threeWastes: msg`Each turn deals to three wastes, and all three tops are free. Pairs make 13.`,
  inverted: msg`Start at the bottom point and work upwards, in pairs that add up to 13.`,
  pack: msg`Every card must go, the stock and the waste too. Pairs add up to 13.`,
  endless: msg`Clear the pyramid in pairs that add up to 13. The stock goes round without end.`,
  board: msg`Clear the pyramid: pick two uncovered cards that add up to 13.`,
};

function describeLesson(lesson: Lesson): string {
  const [a, b] = lesson.move ? cardsOf(lesson.move) : [];
  switch (lesson.kind) {
    case 'rule':
      return lesson.rule === 'board' && b
        ? t`Clear the pyramid in uncovered pairs that add up to 13, like the glowing two.`
        : i18n._(RULES[lesson.rule]);
    case 'pair':
      return t`${{ a: valueOf(a!) }} + ${{ b: valueOf(b!) }} makes 13. Pick one card, then the other.`;
    case 'king':
      return t`A king is 13 by itself. Pick it and it goes.`;
    case 'turn':
      return t`No pair in sight? Turn the stock for another card.`;
    case 'stockPair':
      return t`The stock’s face-up card pairs with the top of the waste, too.`;
  }
}

function describeMismatch({ match }: Rules, [first, second]: readonly [Card, Card]): string {
  const [a, b] = [valueOf(first), valueOf(second)];
  return match === 'thirteen'
    ? t`${a} + ${b} is ${{ sum: a + b }}. A pair must add up to 13.`
    : capital(
        t`${{ first: theRank(first, 'subject') }} and ${{ second: theRank(second, 'subject') }} are no pair: ranks must be equal or one apart.`,
      );
}

function lessonMessage(app: App, lesson: Lesson): Message {
  const text = describeLesson(lesson);
  return { id: text, text, modest: true, dismiss: { label: t`Dismiss`, run: () => skipLesson(app, lesson) } };
}

/** Before a stage's first move: the idea of its place or, in another game, what sets that game apart. */
function stageMessage({ attempt }: State): Message | null {
  const { place } = wayOf(attempt);
  if (!place || attempt.history.cursor > 0) return null;
  const rule = ruleOf(attempt.game.rules);
  return {
    id: `stage ${attempt.id}`,
    text: rule === 'board' ? placeIdea(place) : i18n._(RULES[rule]),
  };
}

function eventMessage(
  app: App,
  { event, attempt, selected }: State,
  wide: boolean,
): Omit<Message, 'id'> | false {
  if (event?.kind === 'mismatch' && selected)
    return { text: describeMismatch(attempt.game.rules, event.cards) };
  if (event?.kind === 'dropped')
    return {
      text: event.covered
        ? t`That card is still covered.`
        : describeMismatch(attempt.game.rules, event.cards),
    };
  if (event?.kind === 'noTurn') return { text: t`The stock is used up.` };
  if (event?.kind === 'restarted') return { text: t`Back at the start. Undo brings the game back.` };
  // A narrow toolbar has no Redo, so it is offered when it is wanted.
  const action = { label: t`Redo`, run: () => redo(app) };
  return (
    event?.kind === 'undone' && !!event.move && !wide && { text: t`Move taken back.`, action, modest: true }
  );
}

/** The most pressing first. */
export function gameMessages(app: App, state: State, wide: boolean): Message[] {
  const { hint, searching, event, attempt, viewer } = state;
  if (viewer || attempt.solved) return [];

  const position = livePosition(state);
  const isSpent = isBoardSpent(liveRun(state));
  const deadEnd = deadEndAt(position) && !isSpent && outcomeNow(attempt) === 'playing';
  const left = costOfNewDeal(state);
  const lesson = lessonNow(state);
  const happened = eventMessage(app, state, wide);
  const messages: (Message | false | null)[] = [
    searching && {
      id: searching,
      text: t`Looking for a deal that can be won…`,
      dismiss: { label: t`Cancel`, run: () => stopSearching(app) },
    },
    // Asking for a hint brings it back after it was dismissed.
    deadEnd && {
      id: hint ?? 'deadEnd',
      text: t`Going through the stock again won’t help.`,
      // Only a game that has ended has a result to send.
      action:
        attempt.rematch || hasRivals(state)
          ? { label: t`End the game`, run: () => playOut(app) }
          : wayOut(app, state),
    },
    !deadEnd && coachMessage(app, state),
    happened && !(isSpent && event?.kind === 'noTurn') && { id: event, ...happened },
    goalMessage(app, state),
    stageMessage(state),
    guideMessage(state),
    left && {
      id: attempt.id,
      text:
        left.streak > 0
          ? t`That ended a streak of ${{ streak: left.streak }}.`
          : t`You left a game unfinished.`,
      action: { label: t`Bring it back`, run: () => takeBackNewDeal(app) },
    },
    attempt.rematch &&
      !attempt.started && {
        id: `rematch ${attempt.id}`,
        text: t`A rematch on new cards. Play them, then share your result.`,
      },
    taskMessage(state),
    lesson && lessonMessage(app, lesson),
  ];
  return messages.filter((message) => !!message);
}
