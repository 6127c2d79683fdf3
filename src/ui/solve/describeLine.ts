import { plural, select, t } from '@lingui/core/macro';
import type { BestLine } from '../../coach/bestLine';
import type { Reason } from '../../coach/reasons/reason';
import { rankOf, type Card } from '../../engine/cards';
import type { Goal } from '../../engine/goals';
import { play } from '../../engine/moves';
import { isWon } from '../../engine/outcome';
import type { Entered } from '../../editor/position';
import { ofRank, rankNoun, rankPlural } from '../../text/cards';
import { capital } from '../../text/format';
import { pointCount } from '../../text/games';
import { describeReason } from '../../text/reasons';

export const stuckCards = (reason: Reason): readonly Card[] =>
  'card' in reason ? [reason.card] : 'cards' in reason ? reason.cards : [];

/** The coach names a card by its suit. Where none was given, the card is pointed to. */
function why(reason: Reason, { suitless }: Entered): string {
  if (suitless.length > 0 && 'card' in reason)
    return select(
      { rank: rankOf(reason.card) },
      { other: `The marked ${{ noun: rankNoun(rankOf(reason.card)) }} can never meet a partner.` },
    );
  return suitless.length > 0 && reason.kind === 'deadlock'
    ? t`The marked cards wait for each other: every partner of one lies under another.`
    : describeReason(reason);
}

const amountOf = (goal: Goal, count: number): string =>
  goal.kind === 'rank' ? ofRank(count, goal.rank) : pointCount(count);

/** In a few words. */
export function describeGoal(goal: Goal): string {
  if (goal.target !== undefined) return capital(amountOf(goal, goal.target));
  return goal.kind === 'rank'
    ? select({ rank: goal.rank }, { other: `Most ${{ nouns: rankPlural(goal.rank) }}` })
    : t`Highest score`;
}

function describeWin(count: number, shortest: boolean): string {
  if (count === 0) return t`This game is won already.`;
  return shortest
    ? t`This can be won, in ${plural(count, { one: '# move', other: '# moves' })}, the fewest possible.`
    : t`This can be won, in ${plural(count, { one: '# move', other: '# moves' })}.`;
}

/** Whole sentences, the chief one first. */
export function describeLine({ verdict, moves, achieved, reason }: BestLine, entered: Entered): string[] {
  const because = reason ? [why(reason, entered)] : [];
  if (achieved.kind === 'win') return [describeWin(moves.length, achieved.shortest)];
  if (achieved.kind === 'short')
    return [
      verdict === 'unwinnable' ? t`This cannot be won.` : t`Not sure whether this can be won.`,
      ...because,
      plural(
        { count: achieved.left },
        { one: 'The best play found leaves # card.', other: 'The best play found leaves # cards.' },
      ),
    ];

  const { goal, value, best, reached } = achieved;
  const amount = amountOf(goal, value);
  const most =
    value > 0 ? t`The most that can be had is ${amount}.` : t`Nothing can be gained towards this goal.`;
  return [
    ...(reached === false && best ? [t`The goal is out of reach in this deal.`] : []),
    reached
      ? t`The goal can be reached: ${amount} in ${plural({ count: moves.length }, { one: '# move', other: '# moves' })}.`
      : best
        ? most
        : t`The best play found gets ${amount}.`,
    ...(isWon(moves.reduce(play, entered.position)) ? [t`This solution also clears the board.`] : []),
    ...(verdict === 'unwinnable' ? [t`The board cannot be cleared.`, ...because] : []),
  ];
}
