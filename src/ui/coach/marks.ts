/** What the coach draws on the table. A card has one mark: the better move's, else the losing move's, else the reason's. */
import { cardsInView } from '../../coach/naming';
import { cardsOfReason, spentIn } from '../../coach/reasons/lit';
import type { Reason } from '../../coach/reasons/reason';
import type { Card } from '../../engine/cards';
import type { RunMove } from '../../play/run';
import type { State, Viewer } from '../../store/state';
import { marksOf, targetsOf, type Marks } from '../board/shown';

export interface Drawn {
  readonly marks: Marks;
  /** From the card that was spent to the one that it stranded. */
  readonly arrows: readonly (readonly [Card, Card])[];
}

function loss(reason: Reason, lit: readonly Card[], lost: RunMove, better: RunMove | null): Drawn {
  const spent = spentIn(reason);
  return {
    marks: marksOf(['partner', lit], ['blamed', targetsOf(lost)], ['better', targetsOf(better)]),
    arrows: spent ? [[spent, lit[0]!]] : [],
  };
}

/** The cards that the best play leaves mean something only along that play. */
export const litBy = (reason: Reason, alongBest = false): readonly Card[] =>
  reason.kind === 'stuck' && !alongBest ? [] : cardsOfReason(reason);

export function viewerMarks({ history, played, finding, answered }: Viewer): Drawn {
  const { cursor, steps } = history;
  const next = { marks: marksOf(['better', targetsOf(steps[cursor]?.move)]), arrows: [] };
  if (finding?.kind !== 'move' && finding?.kind !== 'never') return next;
  const lit = litBy(finding.reason, steps !== played.steps);
  if (finding.kind === 'never' || cursor > finding.index)
    return { marks: marksOf(['partner', lit]), arrows: [] };
  return cursor < finding.index
    ? next
    : loss(finding.reason, lit, finding.move, answered ? finding.remedy.move : null);
}

/** Null while the coach has nothing to show. */
export function coachMarks({
  viewer,
  warning,
  trial,
}: Pick<State, 'viewer' | 'warning' | 'trial'>): Drawn | null {
  if (viewer) return viewerMarks(viewer);
  if (warning) return loss(warning.reason, litBy(warning.reason), warning.move, null);
  if (trial?.kind !== 'wrong') return null;
  const { reason, move, remedy } = trial.lost;
  // The reason often points at the answer, so a player who is looking for it sees that only after a wrong try.
  if (trial.steps !== null && !trial.answered)
    return { marks: marksOf(['blamed', targetsOf(move)]), arrows: [] };
  return loss(reason, litBy(reason), move, trial.answered ? remedy.move : null);
}

/** Whether the review's reason is about a card that lies hidden in a pile. */
export function isAboutHiddenCard({ finding, played }: Viewer): boolean {
  if (finding?.kind !== 'move' && finding?.kind !== 'never') return false;
  const inView = cardsInView((finding.kind === 'move' ? finding.run : played.start).position);
  return litBy(finding.reason).some((card) => !inView.includes(card));
}
