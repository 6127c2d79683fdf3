/** A challenge's goal in words. */
import { plural, t } from '@lingui/core/macro';
import type { Rank } from '../engine/cards';
import type { ChallengeGoal } from '../engine/goals';
import type { Run } from '../play/run';
import { ofRank, rankPlural } from './cards';

/** `7 of the 9s`, since `7 9s` reads badly. */
export const someOf = (count: number, rank: Rank): string => t`${count} of the ${{ ranks: rankPlural(rank) }}`;

/** What to do, as a heading: `Remove four queens`. */
export function goalName(goal: ChallengeGoal): string {
  const count = goal.target;
  if (goal.kind === 'moves') return plural(count, { one: 'Win in # move', other: 'Win within # moves' });
  if (goal.kind === 'score') return plural(count, { one: 'Score # point', other: 'Score # points' });
  return t`Remove ${{ cards: (count >= 2 && count <= 4 ? ofRank : someOf)(count, goal.rank) }}`;
}

/** Before the first move, in about 90 letters. */
export function goalSentence({ ahead, goal: wanted }: Run & { readonly goal: ChallengeGoal }): string {
  const [goal, boards] = [goalName(wanted), ahead.length + 1];
  if (wanted.kind === 'moves') return t`${goal}, counting each turn of the stock.`;
  if (wanted.kind === 'score')
    return boards > 1
      ? t`${goal} over ${boards} boards: 5 a pair or king, and a bonus for each row cleared.`
      : t`${goal}: 5 a pair or king, and a growing bonus for each row cleared.`;
  return boards > 1
    ? t`${goal} over ${boards} boards, going on to the next whenever you like.`
    : t`${goal}, from the pyramid or the piles. The rest may stay.`;
}
