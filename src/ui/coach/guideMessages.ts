/** What a guided stage says. */
import { t } from '@lingui/core/macro';
import type { Place } from '../../challenges/journey';
import type { LosingMove } from '../../coach/review';
import { outcomeNow } from '../../progress/attempt';
import { wayOf } from '../../progress/ways';
import { forkNow, isAtFork } from '../../store/coach/guide';
import { liveRun, type State } from '../../store/state';
import { sentences } from '../../text/format';
import { placeIdea } from '../../text/journey';
import { describeCost } from '../../text/reasons';
import type { Message } from '../screen/MessageView';

/** The idea is said again at the move that it decides. */
export function guideMessage(state: State): Message | null {
  const { place } = wayOf(state.attempt);
  if (!place || !forkNow(state) || outcomeNow(state.attempt) !== 'playing') return null;
  return isAtFork(state)
    ? { id: liveRun(state).position, text: placeIdea(place), modest: true }
    : {
        id: `guide ${state.attempt.id}`,
        text: t`Watch the gold cards: this lesson is about them.`,
        modest: true,
      };
}

/** A goal's reason may be a bare sum, and a turn's about cards far down the stock. Neither teaches a beginner. */
function explain(state: State, place: Place, { reason, move }: LosingMove): string {
  if (move.kind === 'remove') {
    const cause = reason.kind === 'too-few' ? reason.cause : reason.kind !== 'too-slow' && reason;
    if (cause) return describeCost(cause, move);
  }
  const isAboutIdea =
    isAtFork(state) &&
    (move.kind !== 'remove' || move.cards.some((card) => forkNow(state)!.cards.includes(card)));
  if (isAboutIdea || move.kind === 'next') return placeIdea(place);
  if (reason.kind === 'too-slow') return t`It would leave too few moves to win.`;
  return reason.kind === 'too-few'
    ? t`It would put the goal out of reach.`
    : t`The stock must wait: there is a card to take first.`;
}

export const describeTakeBack = (state: State, lost: LosingMove): string =>
  sentences(t`Move taken back.`, explain(state, wayOf(state.attempt).place!, lost));
