/** What the coach draws on the table. A card has one mark: the better move's, else the losing move's, else the reason's. */
import { dangerIn } from '../../coach/danger';
import { cardsInView } from '../../coach/naming';
import { cardsOfReason, spentIn } from '../../coach/reasons/lit';
import type { Reason } from '../../coach/reasons/reason';
import type { Card } from '../../engine/cards';
import { sameRunMove, type RunMove } from '../../play/run';
import type { Attempt } from '../../progress/attempt';
import { wayOf } from '../../progress/ways';
import { forkNow } from '../../store/coach/guide';
import type { State, Viewer } from '../../store/state';
import { marksOf, targetsOf, type Marks } from '../board/shown';

export interface Drawn {
  readonly marks: Marks;
  /** From the card that was spent to the one that it stranded. */
  readonly arrows: readonly (readonly [Card, Card])[];
}

/** The cards that the best play leaves would mean nothing on the player's own table. */
const litBy = (reason: Reason): readonly Card[] => (reason.kind === 'stuck' ? [] : cardsOfReason(reason));

function loss({ reason, move }: { reason: Reason; move: RunMove }, better?: RunMove): Drawn {
  const [lit, spent] = [litBy(reason), spentIn(reason)];
  return {
    marks: marksOf(['partner', lit], ['blamed', targetsOf(move)], ['better', targetsOf(better)]),
    arrows: spent ? [[spent, lit[0]!]] : [],
  };
}

const only = (...groups: Parameters<typeof marksOf>): Drawn => ({ marks: marksOf(...groups), arrows: [] });

export function viewerMarks({ history: { cursor, steps }, finding }: Viewer): Drawn {
  if (finding?.kind === 'never' || (finding?.kind === 'move' && cursor > finding.index))
    return only(['partner', litBy(finding.reason)]);
  const isAtLoss = finding?.kind === 'move' && cursor === finding.index;
  return isAtLoss ? loss(finding) : only(['better', targetsOf(steps[cursor]?.move)]);
}

function solvedMarks(attempt: Attempt, trial: State['trial']): Drawn {
  const { steps, start } = attempt.history;
  if (trial?.kind === 'solved') {
    // After a merge the moves may be those of another device, which went wrong.
    const { better } = trial.trap;
    return loss(trial.trap, better.find((move) => steps[0] && sameRunMove(move, steps[0].move)) ?? better[0]);
  }
  const danger = wayOf(attempt).pointing && dangerIn(start.position);
  if (!danger) return only();
  const { card, partner, cutOff } = danger;
  return { ...only(['partner', cutOff], ['better', [card, partner]]), arrows: [[partner, card]] };
}

/** Null while the coach has nothing to show. */
export function coachMarks(state: State): Drawn | null {
  const { attempt, viewer, warning, trial } = state;
  if (viewer) return viewerMarks(viewer);
  if (warning) return loss(warning);
  if (attempt.solved) return solvedMarks(attempt, trial);
  if (trial?.kind === 'safe') return only(['blamed', [trial.card]]);
  if (trial?.kind !== 'wrong') return null;
  const { lost, told } = trial;
  const better = told === 'answer' ? lost.remedy.move : undefined;
  // The guide explains a turn by its lesson, and not by the reason.
  if (wayOf(attempt).guided && lost.move.kind !== 'remove')
    return only(
      ['partner', forkNow(state)?.cards ?? []],
      ['blamed', targetsOf(lost.move)],
      ['better', targetsOf(better)],
    );
  // The reason often points at the answer, so a player who is looking for it sees that only after a wrong try.
  return told === 'move' ? only(['blamed', targetsOf(lost.move)]) : loss(lost, better);
}

/** Whether the review's reason is about a card that lies hidden in a pile. */
export function isAboutHiddenCard({ finding, history }: Viewer): boolean {
  if (finding?.kind !== 'move' && finding?.kind !== 'never') return false;
  const inView = cardsInView((finding.kind === 'move' ? finding.run : history.start).position);
  return litBy(finding.reason).some((card) => !inView.includes(card));
}
