/** What the coach draws on the table. A card has one mark: the better move's, else the losing move's, else the reason's. */
import { cardsOfReason, spentIn } from '../../coach/reasons/lit';
import type { Reason } from '../../coach/reasons/reason';
import type { Card } from '../../engine/cards';
import type { RunMove } from '../../play/run';
import type { State, Viewer } from '../../store/state';
import { marksOf, targetsOf, type Marks } from '../board/look';

export interface Drawn {
  readonly marks: Marks;
  /** From the card that was spent to the one that it stranded. */
  readonly arrows: readonly (readonly [Card, Card])[];
}

const targets = (move: RunMove | null | undefined) => targetsOf(move?.kind === 'next' ? null : move);

function loss(reason: Reason, lit: readonly Card[], lost: RunMove, better: RunMove | null): Drawn {
  const spent = spentIn(reason);
  return {
    marks: marksOf(['partner', lit], ['blamed', targets(lost)], ['better', targets(better)]),
    arrows: spent ? [[spent, lit[0]!]] : [],
  };
}

/** The cards that the best play leaves mean something only along that play. */
export const litBy = (reason: Reason, alongBest = false): readonly Card[] =>
  reason.kind === 'stuck' && !alongBest ? [] : cardsOfReason(reason);

export function viewerMarks({ history, played, finding, answered }: Viewer): Drawn {
  const { cursor, steps } = history;
  const next = { marks: marksOf(['better', targets(steps[cursor]?.move)]), arrows: [] };
  if (finding?.kind !== 'move' && finding?.kind !== 'never') return next;
  const lit = litBy(finding.reason, steps !== played.steps);
  if (finding.kind === 'never' || cursor > finding.index)
    return { marks: marksOf(['partner', lit]), arrows: [] };
  return cursor < finding.index
    ? next
    : loss(finding.reason, lit, finding.move, answered ? finding.remedy.move : null);
}

/** Null while the coach has nothing to show. */
export function coachMarks({ viewer, hint }: Pick<State, 'viewer' | 'hint'>): Drawn | null {
  if (viewer) return viewerMarks(viewer);
  if (hint === 'wanted') return null;
  if (hint?.kind === 'warning') return loss(hint.reason, litBy(hint.reason), hint.held, null);
  if (hint?.kind !== 'wrong') return null;
  const { reason, move } = hint.lost;
  // The reason often points at the answer, so a player who is looking for it sees that only after a wrong try.
  if (hint.steps !== null && !hint.move) return { marks: marksOf(['blamed', targets(move)]), arrows: [] };
  return loss(reason, litBy(reason), move, hint.move);
}
