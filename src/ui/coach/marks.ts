import type { Card } from '../../engine/cards';
import type { Move } from '../../engine/moves';
import { cardsOfReason } from '../../coach/reasons/lit';
import type { Viewer } from '../../store/state';
import { marksOf, targetsOf, type Marks } from '../board/look';

/** A losing move beside a better one, and the cards that the loss is about. A card can be in both moves. */
export function lossMarks(lost: Move | null, better: Move | null, lit: readonly Card[]): Marks {
  const [bad, good] = [targetsOf(lost), targetsOf(better)];
  const both = bad.filter((target) => good.includes(target));
  return marksOf(['partner', lit], ['blamed', bad], ['better', good], ['both', both]);
}

export function viewerMarks({ history, played, finding }: Viewer): Marks {
  const { cursor, steps } = history;
  const next = targetsOf(steps[cursor]?.move);
  if (finding?.kind !== 'move' && finding?.kind !== 'never') return marksOf(['better', next]);
  // The cards that the best line leaves mean something only along that line.
  const lit = finding.reason.kind === 'stuck' && steps === played.steps ? [] : cardsOfReason(finding.reason);
  if (finding.kind === 'never' || cursor > finding.index) return marksOf(['partner', lit]);
  return cursor === finding.index
    ? lossMarks(finding.move, finding.better[0]!, lit)
    : marksOf(['better', next]);
}
