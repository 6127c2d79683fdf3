import type { BestLine } from '../../coach/bestLine';
import type { Reason } from '../../coach/reasons/reason';
import { rankOf, type Card } from '../../engine/cards';
import { play } from '../../engine/moves';
import { isWon } from '../../engine/outcome';
import type { Entered } from '../../editor/position';
import { reasonText } from '../../text/en/reasons';
import { solveText } from '../../text/en/solve';
import { textOf } from '../../text/language';

export const stuckCards = (reason: Reason): readonly Card[] =>
  'card' in reason ? [reason.card] : 'cards' in reason ? reason.cards : [];

/** The coach names a card by its suit. Where none was given, the card is pointed to. */
function why(reason: Reason, { suitless }: Entered): string {
  const t = textOf(solveText).result;
  if (suitless.length > 0 && 'card' in reason) return t.markedStuck(rankOf(reason.card));
  return suitless.length > 0 && reason.kind === 'deadlock' ? t.markedWait : textOf(reasonText).never(reason);
}

/** Whole sentences, the chief one first. */
export function describeLine({ verdict, moves, achieved, reason }: BestLine, entered: Entered): string[] {
  const t = textOf(solveText).result;
  const because = reason ? [why(reason, entered)] : [];
  if (achieved.kind === 'win')
    return [moves.length > 0 ? t.winnable(moves.length, achieved.shortest) : t.alreadyWon];
  if (achieved.kind === 'short')
    return [verdict === 'unwinnable' ? t.unwinnable : t.unknown, ...because, t.leaves(achieved.left)];

  const { goal, value, best, reached } = achieved;
  const rank = goal.kind === 'rank' ? goal.rank : null;
  return [
    ...(reached === false && best ? [t.outOfReach] : []),
    reached ? t.reached(value, rank, moves.length) : (best ? t.most : t.mostFound)(value, rank),
    ...(isWon(moves.reduce(play, entered.position)) ? [t.alsoClears] : []),
    ...(verdict === 'unwinnable' ? [t.cannotClear, ...because] : []),
  ];
}
